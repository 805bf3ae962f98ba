import '../../../../model/jitless.ts';
import type { JSX } from 'preact';
import { SelectField } from '../../../../components/kit/controls.tsx';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import { WorkingTable } from '../../../../components/working-table.tsx';
import { capitalised } from '../../../../model/text/wording.ts';
import type { Ruleset } from '../../charts.ts';
import { itemCost } from '../../engine/item-of-power.ts';
import { itemsOfPower } from '../../kinds/items-of-power.ts';
import { itemOfPowerStats } from '../../kinds/play-stats.ts';
import { DesignerPage } from '../designer/designer-page.tsx';
import { useEditor } from '../designer/editor.ts';
import { NotesFields, TypedField } from '../designer/entry-fields.tsx';
import { Fold } from '../designer/fold.tsx';
import { PartsField } from '../designer/power-parts.tsx';

const FORMS = [
  { id: '', label: 'Not said' },
  ...(itemsOfPower.facets.find(({ id }) => id === 'form')?.order ?? []).map((label) => ({
    id: label.toLowerCase(),
    label,
  })),
];

function ItemOfPowerDesigner({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const editor = useEditor(itemsOfPower, ruleset);
  const { design, entry, query } = editor;
  const upgraded = entry && design.upgrades.length > 0 && itemCost(design, design.upgrades);
  const folds = (
    <>
      {(['upgrades', 'weapons', 'armour', 'aspects'] as const).map((list) => (
        <Fold
          key={list}
          title={capitalised(list)}
          inUse={[...query.keys()].some((key) => key.startsWith(list))}
        >
          <PartsField editor={editor} list={list} />
        </Fold>
      ))}
      <Fold title="Describe it">
        <TypedField editor={editor} field="description" label="Introduction" rows={3} />
        <TypedField editor={editor} field="prerequisite" label="Prerequisite" rows={2} />
        <NotesFields editor={editor} />
      </Fold>
    </>
  );

  return (
    <DesignerPage
      {...{ editor, folds }}
      figures={['cost']}
      totals={upgraded ? [{ id: 'upgraded', label: 'With upgrades', value: upgraded.total }] : []}
      working={upgraded && <WorkingTable label="With every upgrade" derivation={upgraded} />}
      play={itemOfPowerStats(design)}
    >
      <SelectField
        wide
        label="Form"
        options={FORMS}
        value={editor.typed('form').toLowerCase()}
        onChange={(form) => editor.type('form', form)}
      />
      <PartsField editor={editor} list="powers" />
      <PartsField editor={editor} list="rebates" />
    </DesignerPage>
  );
}

export default asTool(ItemOfPowerDesigner, { live: true });
