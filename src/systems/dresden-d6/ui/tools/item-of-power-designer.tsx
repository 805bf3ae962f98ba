import '../../../../client/jitless.ts';
import type { JSX } from 'preact';
import { SelectField } from '../../../../components/kit/controls.tsx';
import { useQuery } from '../../../../components/kit/query.ts';
import { Notice } from '../../../../components/kit/results.tsx';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import { WorkingTable } from '../../../../components/working-table.tsx';
import { capitalised } from '../../../../model/text/wording.ts';
import type { Ruleset } from '../../charts.ts';
import { powerQuery, readPowerDraft, type PartList, type PowerDraft } from '../../forms/power-draft.ts';
import { itemsOfPower } from '../../kinds/items-of-power.ts';
import { appraisePower } from '../../kinds/power-design.ts';
import { Typed } from '../designer/entry-fields.tsx';
import { Fold } from '../designer/fold.tsx';
import { PartsField } from '../designer/power-parts.tsx';
import { StartFrom } from '../designer/start-from.tsx';
import { Workbench } from '../designer/workbench.tsx';

/** What nearly every item in the book has. */
const START = powerQuery({
  powers: [{ name: 'It Is What It Is' }, { name: 'Unbreakable' }, { cost: 2 }],
  rebates: [{ type: 'discount', points: 1 }],
});

const FORMS = [
  { id: '', label: 'Not said' },
  ...(itemsOfPower.facets.find(({ id }) => id === 'form')?.order ?? []).map((label) => ({
    id: label.toLowerCase(),
    label,
  })),
];

function ItemOfPowerDesigner({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const [query, setQuery] = useQuery();
  const draft = readPowerDraft(query.size > 0 ? query : START);
  const { name, faults, cost, upgraded, problems, yaml, play } = appraisePower(draft);
  const set = (change: Partial<PowerDraft>): void => setQuery(powerQuery({ ...draft, ...change }));
  const editor = {
    typed: (key: string): string => query.get(key) ?? '',
    type: (key: string, text: string): void => set({ [key]: text }),
  };
  const parts = (list: PartList): JSX.Element => (
    <PartsField list={list} parts={draft[list]} faults={faults} onChange={(next) => set({ [list]: next })} />
  );

  const working = cost ? (
    <>
      <WorkingTable label="Cost" derivation={cost} />
      {upgraded && <WorkingTable label="With every upgrade" derivation={upgraded} />}
    </>
  ) : (
    <Notice tone="error">
      {draft.powers.length === 0 ? 'Add at least one power.' : 'Mend the fields that are marked.'}
    </Notice>
  );
  const totals = [
    { id: 'cost', label: 'Cost', value: cost?.total ?? '?' },
    ...(upgraded ? [{ id: 'upgraded', label: 'With upgrades', value: upgraded.total }] : []),
  ];

  return (
    <Workbench kind="items-of-power" {...{ ruleset, name, totals, problems, yaml, working, play }}>
      <StartFrom kind="items-of-power" noun="item" ruleset={ruleset} open={(next) => setQuery(next, true)} />
      <div class="panel">
        <div class="fields">
          <Typed editor={editor} field="name" label="Name" />
          <SelectField
            wide
            label="Form"
            options={FORMS}
            fault={faults.form}
            value={draft.form}
            onChange={(form) => set({ form })}
          />
          {parts('powers')}
          {parts('rebates')}
        </div>
      </div>
      {(['upgrades', 'weapons', 'armour', 'aspects'] as const).map((list) => (
        <Fold key={list} title={capitalised(list)} inUse={draft[list].length > 0}>
          {parts(list)}
        </Fold>
      ))}
      <Fold title="Describe it">
        <Typed editor={editor} field="description" label="Introduction" rows={3} />
        <Typed editor={editor} field="prerequisite" label="Prerequisite" rows={2} />
        <Typed editor={editor} field="note" label="Notes" rows={2} />
      </Fold>
    </Workbench>
  );
}

export default asTool(ItemOfPowerDesigner, { live: true });
