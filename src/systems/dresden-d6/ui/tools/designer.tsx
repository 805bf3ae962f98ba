import '../../../../model/jitless.ts';
import type { JSX } from 'preact';
import { SelectField } from '../../../../components/kit/controls.tsx';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import { WorkingTable } from '../../../../components/working-table.tsx';
import type { Ruleset } from '../../charts.ts';
import { rangeText } from '../../engine/range.ts';
import { isRitual } from '../../engine/spell.ts';
import { priceContext } from '../../kinds/evaluation.ts';
import { spells } from '../../kinds/spells.ts';
import { COMPONENTS } from '../../notation/component.ts';
import { SKILLS } from '../../notation/skill.ts';
import { spellStats } from '../../kinds/play-stats.ts';
import { CantripFields } from '../designer/cantrip-fields.tsx';
import { Castable } from '../designer/castable.tsx';
import { useCaster } from '../designer/caster.ts';
import { ComponentChips, ComponentTexts } from '../designer/component-fields.tsx';
import { useEditor } from '../designer/editor.ts';
import { DiceField, DurationField, RangeField, ShapeField } from '../designer/effect-fields.tsx';
import { CommonFolds, ElementsField, TypedField } from '../designer/entry-fields.tsx';
import { Fold } from '../designer/fold.tsx';
import { SpellFolds } from '../designer/spell-folds.tsx';
import { DesignerPage } from '../designer/designer-page.tsx';

function SpellDesigner({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const editor = useEditor(spells, ruleset);
  const { design, entry, figures, file } = editor;
  const caster = useCaster(editor);
  const play = spellStats(design, entry?.checks ?? [], ruleset);
  const range = rangeText(design, ruleset);
  const bare = figures.filter(({ variant }) => variant);
  const [bareDifficulty, bareMojo] = bare.map(({ derivation }) => derivation.total);

  const totals = [
    {
      id: 'range',
      label: 'Range',
      value: <span class={range.length > 5 ? 'minor' : undefined}>{range}</span>,
    },
    ...(bare.length > 0
      ? [
          {
            id: 'without-focus',
            label: 'No focus',
            value: (
              <span class="minor">
                {bareDifficulty}, Mojo {bareMojo}
              </span>
            ),
          },
        ]
      : []),
  ];

  const working = bare.length > 0 && (
    <Fold title="Without the focus">
      <div class="wide">
        {bare.map(({ label, derivation }) => (
          <WorkingTable key={label} label={label} derivation={derivation} />
        ))}
      </div>
    </Fold>
  );

  const folds = (
    <>
      {!design.cantrip && <SpellFolds editor={editor} />}
      <CommonFolds editor={editor}>
        <ComponentTexts editor={editor} offered={COMPONENTS} />
        {(isRitual(design) || design.preparation) && (
          <TypedField editor={editor} field="preparation" label="The ritual" rows={2} />
        )}
      </CommonFolds>
    </>
  );

  return (
    <DesignerPage
      {...{ editor, working, folds }}
      totals={design.cantrip && !design.range ? [] : totals}
      figures={['difficulty', 'mojo']}
      play={play}
      extras={
        !design.cantrip && (
          <Castable {...{ editor, caster }} library={priceContext(editor)} stats={file ? play : undefined} />
        )
      }
    >
      <SelectField
        wide
        label="Skill"
        options={SKILLS}
        value={design.skill.id}
        onChange={(id) => editor.set({ skill: { id } })}
      />
      <CantripFields editor={editor} />
      {!design.cantrip && <DiceField editor={editor} />}
      <ElementsField editor={editor} />
      <ComponentChips editor={editor} offered={COMPONENTS} />
      {!design.cantrip && <ShapeField editor={editor} />}
      <RangeField editor={editor} />
      <DurationField editor={editor} />
    </DesignerPage>
  );
}

export default asTool(SpellDesigner, { live: true });
