import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { useRecords } from '../../../../client/use-records.ts';
import { WorkingTable } from '../../../../components/working-table.tsx';
import type { Blueprint } from '../../forms/blueprints.ts';
import { appraise } from '../../forms/design.ts';
import type { Modifier } from '../../notation/modifier.ts';
import type { StoredSpell } from '../../notation/stored-spell.ts';
import type { Play } from '../../play/journal.ts';
import type { Editor } from './editor.ts';
import { GmFold, Typed, WordsFold } from './entry-fields.tsx';
import { libraryWith } from './linked-records.ts';
import { StartFrom } from './start-from.tsx';
import { LinkNotices, totalOf, Workbench } from './workbench.tsx';

interface Props<Design> extends Partial<Pick<ComponentProps<typeof Workbench>, 'totals'>> {
  blueprint: Blueprint<Design>;
  editor: Editor<Design>;
  play: Play;
  /** The fields that set the price, and those that only describe. */
  children: ComponentChildren;
  words: ComponentChildren;
}

/** The designer of something that is crafted or brewed at one difficulty. */
export function ItemBench<Design extends { spell?: StoredSpell; 'gm-modifier'?: Modifier }>(
  props: Props<Design>,
): JSX.Element {
  const { blueprint, editor, play, totals = [], children, words } = props;
  const spells = useRecords('dresden-d6/spells', editor.design.spell !== undefined);
  const { price, problems, yaml } = appraise(editor, blueprint, libraryWith(spells, editor.ruleset));
  return (
    <Workbench
      ruleset={editor.ruleset}
      kind={blueprint.kind}
      name={editor.name}
      problems={spells.loading ? [] : problems}
      {...{ yaml, play }}
      totals={[{ id: 'difficulty', label: 'Difficulty', value: totalOf(price) }, ...totals]}
      working={!price.missing && <WorkingTable label="Difficulty" derivation={price} />}
    >
      <StartFrom kind={blueprint.kind} noun={blueprint.noun} ruleset={editor.ruleset} open={editor.open} />
      <LinkNotices {...editor} />
      <div class="panel">
        <div class="fields">
          <Typed editor={editor} field="name" label="Name" />
          {children}
        </div>
      </div>
      <GmFold editor={editor as Editor<{ 'gm-modifier'?: Modifier }>} />
      <WordsFold editor={editor}>{words}</WordsFold>
    </Workbench>
  );
}
