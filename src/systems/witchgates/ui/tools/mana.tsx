import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { RosterStore } from '../../../../client/storage/store.ts';
import { NumberField, TextField } from '../../../../components/kit/controls.tsx';
import { Totals } from '../../../../components/kit/results.tsx';
import {
  RosterActions,
  RosterChoice,
  useCharacter,
  type RosterTool,
} from '../../../../components/kit/roster.tsx';
import { UndoBar } from '../../../../components/kit/undo.tsx';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import { WorkingTable } from '../../../../components/working-table.tsx';
import type { Ruleset } from '../../charts.ts';
import { afterRest, freeMana } from '../../engine/enchantment.ts';
import { HeldPanel } from '../mana/held-panel.tsx';
import { InvestPanel } from '../mana/invest-panel.tsx';
import { BLANK_MAGE, MOST_MANA, mageFormat, type Mage } from '../mana/mage.ts';

function toolOf(ruleset: Ruleset): RosterTool<Mage> {
  return {
    store: new RosterStore(mageFormat(ruleset)),
    noun: 'mage',
    blank: BLANK_MAGE,
    link: { parameter: 'mage', read: (mage) => mage },
  };
}

function ManaTool({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const tool = useMemo(() => toolOf(ruleset), [ruleset]);
  const chosen = useCharacter(tool);
  const { character: mage, change } = chosen;
  const seat = { mage, ruleset, change };
  const free = freeMana(mage.mana, mage.held, ruleset);
  const rested = freeMana(mage.mana, afterRest(mage.held), ruleset).total;
  return (
    <>
      <RosterChoice tool={tool} chosen={chosen} />
      <Totals
        pinned
        totals={[
          { label: 'Free', id: 'free', value: free.total },
          { label: 'Invested', id: 'invested', value: mage.mana - rested },
          { label: 'Back after a rest', id: 'waiting', value: rested - free.total },
        ]}
      />
      <div class="columns">
        <div>
          <div class="fields">
            <TextField
              label="Mage’s name"
              value={mage.name}
              onChange={(name) => change('Name', (now) => ({ ...now, name }), true)}
            />
            <NumberField
              label="Your Mana"
              max={MOST_MANA}
              hint="Not in the source: see your sheet."
              fault={free.total < 0 ? 'That is less than you have tied up.' : undefined}
              value={mage.mana}
              onChange={(mana) => change('Mana', (now) => ({ ...now, mana }), true)}
            />
          </div>
          <HeldPanel {...seat} />
          <InvestPanel {...seat} />
        </div>
        <div>
          <section class="panel">
            <h2>The working</h2>
            <WorkingTable label="Free Mana" derivation={free} />
          </section>
          <RosterActions tool={tool} chosen={chosen} />
        </div>
      </div>
      <UndoBar store={tool.store} />
    </>
  );
}

export default asTool(ManaTool);
