import type { JSX } from 'preact';
import { RosterStore } from '../../../../client/storage/store.ts';
import { EntryFile } from '../../../../components/kit/entry-file.tsx';
import { Totals } from '../../../../components/kit/results.tsx';
import {
  RosterActions,
  RosterChoice,
  useCharacter,
  type RosterTool,
} from '../../../../components/kit/roster.tsx';
import { UndoButton } from '../../../../components/kit/undo.tsx';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import { WorkingTable } from '../../../../components/working-table.tsx';
import { signed } from '../../../../model/text/wording.ts';
import type { Ruleset } from '../../charts.ts';
import { buildBreaches } from '../../engine/build-breaches.ts';
import { elementsOf } from '../../engine/build.ts';
import { focusSlotsOf, pointsLeft, rotesOf, sponsoredCost } from '../../engine/refinement.ts';
import { CasterPanel } from '../planner/caster-panel.tsx';
import { PurchasesPanel, PyramidPanel, sidesOf, StartPanel } from '../planner/holdings-panels.tsx';
import { ItemsPanel } from '../planner/items-panel.tsx';
import { Breaches, Fold } from '../planner/panel-parts.tsx';
import { planYaml } from '../planner/plan-yaml.ts';
import { BLANK_PLAN, named, plannerFormat, type Plan } from '../planner/plan.ts';

const tool: RosterTool<Plan> = {
  store: new RosterStore(plannerFormat),
  noun: 'caster',
  blank: BLANK_PLAN,
  link: { parameter: 'plan', read: (plan) => plan },
};

function RefinementPlanner({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const chosen = useCharacter(tool);
  const plan = named(chosen.character);
  const breaches = buildBreaches(plan, ruleset);
  const legal = !breaches.some(({ severity }) => severity === 'error');
  const panel = { plan: chosen.character, change: chosen.change, breaches };
  const [left, rotes, slots] = [
    pointsLeft(plan.refinements, plan.bought, ruleset),
    rotesOf(plan),
    focusSlotsOf(plan),
  ];
  return (
    <>
      <RosterChoice tool={tool} chosen={chosen} />
      <Totals
        pinned
        totals={[
          {
            label: 'Build',
            id: 'legal',
            value: <span class={legal ? 'tone-green' : 'tone-red'}>{legal ? 'Legal' : 'Illegal'}</span>,
          },
          { label: 'Points left', id: 'left', value: left.total < 0 ? signed(left.total) : left.total },
          { label: 'Elements', id: 'elements', value: elementsOf(plan).length },
          { label: 'Rotes', id: 'rotes', value: rotes.total },
          { label: 'Slots', id: 'slots', value: slots.total },
        ]}
      />
      <div class="actions">
        <UndoButton store={tool.store} />
      </div>
      <div class="columns" key={chosen.id}>
        <div>
          <CasterPanel {...panel} />
          <StartPanel {...panel} />
          {sidesOf(plan).map((side) => (
            <PyramidPanel key={side} side={side} {...panel} />
          ))}
          <PurchasesPanel {...panel} />
          <ItemsPanel {...panel} />
        </div>
        <div>
          <section class="panel" id="working">
            <h2>The working</h2>
            <Breaches breaches={breaches.filter(({ path }) => path[0] === 'refinements')} />
            <WorkingTable label="Points left" derivation={left} />
            <WorkingTable label="Rotes" derivation={rotes} />
            <WorkingTable label="Focus slots" derivation={slots} />
            {plan.powers.includes('sponsored-magic') && (
              <WorkingTable label="Refresh" derivation={sponsoredCost(plan['sponsor-discount'], ruleset)} />
            )}
          </section>
          <Fold summary="As a compendium entry">
            {legal ? (
              <EntryFile kind="casters" name={plan.name} yaml={planYaml(plan)} />
            ) : (
              <p>Make the build legal, and its file appears here.</p>
            )}
          </Fold>
          <RosterActions tool={tool} chosen={chosen} />
        </div>
      </div>
    </>
  );
}

export default asTool(RefinementPlanner);
