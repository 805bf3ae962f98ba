import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { rosterFormat } from '../../../../client/storage/roster-format.ts';
import { Button } from '../../../../components/kit/button.tsx';
import { Panel, Notice } from '../../../../components/kit/results.tsx';
import { useSaved, RosterPage, type Saved } from '../../../../components/kit/roster.tsx';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import { WorkingTable } from '../../../../components/working-table.tsx';
import { ReadError, tryRead } from '../../../../model/fields/read-error.ts';
import { counted, wholePercent } from '../../../../model/text/wording.ts';
import { againstStock } from '../../../../rules/stock.ts';
import type { Ruleset } from '../../charts.ts';
import { castingChances, daysToRecover, mishapChartOf, reliabilityInPlay } from '../../engine/casting.ts';
import { successChance } from '../../engine/dice.ts';
import {
  blankCaster,
  linkedSpell,
  type Caster,
  afterADay,
  casterSchema,
  withSpell,
} from '../../play/caster.ts';
import { CastingPanel } from '../cast/casting-panel.tsx';
import { CasterPanel, SpellPanel, StudyFold } from '../cast/setup-panels.tsx';
import { ChanceTable } from '../fields.tsx';
import '../spellchamy.css';

/** Puts the spell of a "Cast it" link into the caster's hand. Gives the reason if it cannot. */
function useLinkedSpell({ change, ruleset }: Saved<Caster, Ruleset>): string | undefined {
  const [refusal, setRefusal] = useState<string>();
  useLayoutEffect(() => {
    const query = new URLSearchParams(location.search);
    if (!query.has('reliability')) return;
    const spell = tryRead(() => linkedSpell(query));
    if (spell instanceof ReadError)
      setRefusal(`The link was not opened: ${spell.message} Nothing has changed.`);
    else change('Open a spell', (now) => withSpell(now, spell, ruleset));
  }, []);
  return refusal;
}

function WindPanel({ character: { invested, wind }, ruleset, change }: Saved<Caster, Ruleset>): JSX.Element {
  return (
    <Panel title="Wind">
      <p id="recovery">
        {invested} Wind is invested, from a full {wind}. It is all{' '}
        <RuleLink to="rules/casting#investment">
          back in {counted(daysToRecover(invested, ruleset), 'day')}
        </RuleLink>
        .
      </p>
      <Button onClick={() => change('A day passes', (now) => afterADay(now, ruleset))}>A day passes</Button>
    </Panel>
  );
}

function CastTool({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const saved = useSaved(ruleset, () => ({
    format: rosterFormat('spellchamy/cast', 2, casterSchema),
    noun: 'caster',
    blank: blankCaster(ruleset),
    link: { parameter: 'caster' },
  }));
  const { character: caster } = saved;
  const refusal = useLinkedSpell(saved);
  const { spell } = caster;
  const wind = caster.wind - caster.invested;
  const reliability = againstStock(
    (rules) => reliabilityInPlay(spell.reliability, spell.precision, caster.capped, rules),
    ruleset,
  );
  return (
    <RosterPage
      saved={saved}
      totals={[
        {
          label: 'Wind',
          id: 'wind',
          value: <span class={wind > 0 ? undefined : 'tone-red'}>{String(wind).replace('-', '−')}</span>,
        },
        { label: 'Reliability', id: 'reliability', value: reliability.total },
        {
          label: 'Practitioner roll',
          id: 'chance',
          value: spell.tn ? wholePercent(successChance(caster.practitioner, spell.tn)) : 'No TN',
        },
      ]}
    >
      <>
        {refusal && <Notice tone="error">{refusal}</Notice>}
        <SpellPanel {...saved} />
        <CastingPanel {...saved} />
        {caster.invested > 0 && <WindPanel {...saved} />}
        <StudyFold {...saved} />
      </>
      <>
        <CasterPanel {...saved} />
        <Panel title="Once the Practitioner roll is made">
          {reliability.steps.length > 1 && <WorkingTable label="Reliability" derivation={reliability} />}
          <ChanceTable
            id="endings"
            shown={wholePercent}
            label="How the casting can end"
            rows={castingChances(reliability.total, mishapChartOf(caster.chart, ruleset), ruleset)}
          />
        </Panel>
      </>
    </RosterPage>
  );
}

export default asTool(CastTool);
