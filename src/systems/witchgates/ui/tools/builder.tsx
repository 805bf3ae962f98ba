import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { RosterStore } from '../../../../client/storage/store.ts';
import { EntryFile } from '../../../../components/kit/entry-file.tsx';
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
import { hasErrors } from '../../../../model/diagnostic.ts';
import type { Ruleset } from '../../charts.ts';
import { creationPoints, pointsSpent } from '../../engine/construct.ts';
import { avoidDcOf, damageOf, damageText, potentialSpent, strengthOf } from '../../engine/potential.ts';
import { ConstructPanel } from '../builder/construct-panel.tsx';
import { designYaml } from '../builder/design-yaml.ts';
import {
  BLANK_DESIGN,
  designFindings,
  designFormat,
  designFromEntry,
  settled,
  type Bench,
  type Design,
} from '../builder/design.ts';
import { PurchasesPanel } from '../builder/purchases-panel.tsx';
import { EnchantmentPanel, SpellPanel } from '../builder/spell-panels.tsx';

function toolOf(ruleset: Ruleset): RosterTool<Design> {
  return {
    store: new RosterStore(designFormat(ruleset)),
    noun: 'design',
    blank: BLANK_DESIGN,
    link: { parameter: 'spell', read: designFromEntry },
  };
}

interface Reckoning {
  design: Design;
  ruleset: Ruleset;
}

function Budgets({ design, ruleset, isLegal }: Reckoning & { isLegal: boolean }): JSX.Element {
  const budget = (spent: number, of: number): JSX.Element => (
    <span class={spent > of ? 'tone-red' : undefined}>
      {spent}/{of}
    </span>
  );
  const points = {
    label: 'CP',
    id: 'cp',
    value: budget(pointsSpent(design, ruleset).total, creationPoints(design, ruleset).total),
  };
  return (
    <Totals
      pinned
      totals={[
        {
          label: 'SP',
          id: 'sp',
          value: budget(potentialSpent(design.purchases, ruleset).total, design.potential),
        },
        ...(design.kind === 'constructs' ? [points] : []),
        { label: 'Damage', id: 'damage', value: damageText(design.purchases, ruleset) },
        { label: 'Strength', id: 'strength', value: strengthOf(design, ruleset).total },
        {
          label: 'Build',
          id: 'legal',
          value: <span class={isLegal ? 'tone-green' : 'tone-red'}>{isLegal ? 'Legal' : 'Illegal'}</span>,
        },
      ]}
    />
  );
}

function Working({ design, ruleset }: Reckoning): JSX.Element {
  const { purchases } = design;
  const ledgers = [
    { label: 'Spell Potential spent', derivation: potentialSpent(purchases, ruleset) },
    design.kind === 'constructs' && { label: 'Creation points', derivation: creationPoints(design, ruleset) },
    design.kind === 'constructs' && {
      label: 'Creation points spent',
      derivation: pointsSpent(design, ruleset),
    },
    { label: 'Low damage', derivation: damageOf('low-damage', purchases, ruleset) },
    { label: 'High damage', derivation: damageOf('high-damage', purchases, ruleset) },
    { label: 'Strength', derivation: strengthOf(design, ruleset) },
    design['base-avoid-dc'] !== undefined && { label: 'Avoid DC', derivation: avoidDcOf(design, ruleset) },
  ];
  return (
    <details class="fold" id="working">
      <summary>The working</summary>
      {ledgers.map(
        (ledger) =>
          ledger && ledger.derivation.steps.length > 0 && <WorkingTable key={ledger.label} {...ledger} />,
      )}
    </details>
  );
}

function Builder({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const tool = useMemo(() => toolOf(ruleset), [ruleset]);
  const chosen = useCharacter(tool);
  const { character: design, change } = chosen;
  const bench: Bench = {
    design,
    ruleset,
    change,
    set: (label, patch) => change(label, (now) => ({ ...now, ...patch }), true),
  };
  const final = settled(design, ruleset);
  const findings = designFindings(final, ruleset);
  const isLegal = !hasErrors(Object.values(findings).flat());
  return (
    <>
      <RosterChoice tool={tool} chosen={chosen} />
      <Budgets design={final} ruleset={ruleset} isLegal={isLegal} />
      <div class="columns" key={chosen.id}>
        <div>
          <SpellPanel {...bench} />
          <PurchasesPanel {...bench} problems={findings.spell} />
        </div>
        <div>
          {design.kind === 'constructs' && <ConstructPanel {...bench} problems={findings.construct} />}
          <EnchantmentPanel {...bench} problems={findings.anchor} />
          <Working design={final} ruleset={ruleset} />
          <details class="fold">
            <summary>As a compendium entry</summary>
            {isLegal ? (
              <EntryFile kind={final.kind} name={final.name} yaml={designYaml(final)} />
            ) : (
              <p>Its file appears here once it keeps to the rules.</p>
            )}
          </details>
          <RosterActions tool={tool} chosen={chosen} />
        </div>
      </div>
      <UndoBar store={tool.store} />
    </>
  );
}

export default asTool(Builder);
