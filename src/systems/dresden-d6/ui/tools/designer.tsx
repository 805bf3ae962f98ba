import type { JSX } from 'preact';
import { useRecords } from '../../../../client/use-records.ts';
import { SelectField } from '../../../../components/kit/controls.tsx';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import { WorkingTable } from '../../../../components/working-table.tsx';
import { figureKey } from '../../../../model/figure.ts';
import type { Ruleset } from '../../charts.ts';
import { mojoCost } from '../../engine/mojo.ts';
import { rangeText } from '../../engine/range.ts';
import { spellDifficulty, withoutFocus } from '../../engine/spell-difficulty.ts';
import { spellFigures } from '../../engine/spell-figures.ts';
import { hasFocus, isRitual } from '../../engine/spell.ts';
import { spellBlueprint } from '../../forms/blueprints.ts';
import { appraise } from '../../forms/design.ts';
import { COMPONENTS } from '../../notation/component.ts';
import { SKILLS } from '../../notation/skill.ts';
import { spellPlay } from '../../play/play.ts';
import { Castable } from '../designer/castable.tsx';
import { useCaster } from '../designer/caster.ts';
import { ComponentChips, ComponentTexts } from '../designer/component-fields.tsx';
import { useEditor } from '../designer/editor.ts';
import { DiceField, DurationField, RangeField, ShapeField } from '../designer/effect-fields.tsx';
import { ElementsField, GmFold, Typed, WordsFold } from '../designer/entry-fields.tsx';
import { Fold } from '../designer/fold.tsx';
import { libraryWith } from '../designer/linked-records.ts';
import { SpellFolds } from '../designer/spell-folds.tsx';
import { StartFrom } from '../designer/start-from.tsx';
import { LinkNotices, totalOf, Workbench } from '../designer/workbench.tsx';

function SpellDesigner({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const editor = useEditor(spellBlueprint, ruleset);
  const { design } = editor;
  const spells = useRecords('dresden-d6/spells', design.landmines !== undefined);
  const library = libraryWith(spells, ruleset);
  const caster = useCaster(editor);
  const { price, problems, yaml } = appraise(editor, spellBlueprint, library);
  const mojo = mojoCost(price.total, ruleset);
  const bare =
    hasFocus(design) && !price.missing ? spellDifficulty(withoutFocus(design), library) : undefined;
  const bareMojo = bare && mojoCost(bare.total, ruleset);
  const range = rangeText(design, ruleset);

  const figures = spellFigures(design, library);
  const play = spellPlay(
    design,
    figures.map((figure) => ({ key: figureKey(figure), effective: figure.derivation.total })),
  );

  const totals = [
    { id: 'difficulty', label: 'Difficulty', value: totalOf(price) },
    { id: 'mojo', label: 'Mojo', value: totalOf({ ...mojo, missing: price.missing }) },
    {
      id: 'range',
      label: 'Range',
      value: <span class={range.length > 5 ? 'minor' : undefined}>{range}</span>,
    },
    ...(bare
      ? [
          {
            id: 'without-focus',
            label: 'No focus',
            value: (
              <span class="minor">
                {bare.total}, Mojo {bareMojo?.total}
              </span>
            ),
          },
        ]
      : []),
  ];

  const working = !price.missing && (
    <>
      <WorkingTable label="Difficulty" derivation={price} />
      <WorkingTable label="Mojo" derivation={mojo} />
      {bare && bareMojo && (
        <Fold title="Without the focus">
          <div class="wide">
            <WorkingTable label="Difficulty without the focus" derivation={bare} />
            <WorkingTable label="Mojo without the focus" derivation={bareMojo} />
          </div>
        </Fold>
      )}
    </>
  );

  return (
    <Workbench
      ruleset={ruleset}
      kind="spells"
      name={editor.name}
      problems={spells.loading ? [] : problems}
      {...{ totals, yaml, working, play }}
      extras={
        <Castable
          {...{ editor, caster, library }}
          difficulty={yaml ? price.total : undefined}
          bare={bare?.total}
        />
      }
    >
      <StartFrom kind={spellBlueprint.kind} noun={spellBlueprint.noun} ruleset={ruleset} open={editor.open} />
      <LinkNotices {...editor} />
      <div class="panel">
        <div class="fields">
          <Typed editor={editor} field="name" label="Name" />
          <SelectField
            label="Skill"
            options={SKILLS}
            value={design.skill.id}
            onChange={(id) => editor.set({ skill: { id } })}
          />
          <DiceField editor={editor} />
          <ElementsField editor={editor} />
          <ComponentChips editor={editor} offered={COMPONENTS} />
          <ShapeField editor={editor} />
          <RangeField editor={editor} />
          <DurationField editor={editor} />
        </div>
      </div>
      <SpellFolds editor={editor} />
      <GmFold editor={editor} />
      <WordsFold editor={editor}>
        <ComponentTexts editor={editor} offered={COMPONENTS} />
        {(isRitual(design) || design.preparation) && (
          <Typed editor={editor} field="preparation" label="The ritual" rows={2} />
        )}
      </WordsFold>
    </Workbench>
  );
}

export default asTool(SpellDesigner, { live: true });
