import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { RosterStore } from '../../../../client/storage/store.ts';
import { Notice, Totals } from '../../../../components/kit/results.tsx';
import {
  RosterActions,
  RosterChoice,
  useCharacter,
  type RosterTool,
} from '../../../../components/kit/roster.tsx';
import { UndoBar } from '../../../../components/kit/undo.tsx';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import { WorkingTable } from '../../../../components/working-table.tsx';
import { ReadError } from '../../../../model/fields/read-error.ts';
import { counted } from '../../../../model/text/wording.ts';
import type { Ruleset } from '../../charts.ts';
import { castingChances, daysToRecover, reliabilityInPlay } from '../../engine/casting.ts';
import { percent } from '../../engine/chance.ts';
import { successChance } from '../../engine/dice.ts';
import { blankCaster, casterFormat, linkedSpell, type Caster, type Seat } from '../cast/caster.ts';
import { CastingPanel } from '../cast/casting-panel.tsx';
import { CasterPanel, SpellPanel, StudyFold } from '../cast/setup-panels.tsx';
import { ChanceTable } from '../chance-table.tsx';

function toolOf(ruleset: Ruleset): RosterTool<Caster> {
  return {
    store: new RosterStore(casterFormat),
    noun: 'caster',
    blank: blankCaster(ruleset),
    link: { parameter: 'caster', read: (caster) => caster },
  };
}

/** Puts the spell of a "Cast it" link into the caster's hand. Gives the reason if it cannot. */
function useLinkedSpell(change: Seat['change']): string | undefined {
  const [refusal, setRefusal] = useState<string>();
  useLayoutEffect(() => {
    const query = new URLSearchParams(location.search);
    if (!query.has('reliability')) return;
    try {
      const spell = linkedSpell(query);
      change('Open a spell', (now) => ({ ...now, spell, rolls: {}, study: undefined }));
    } catch (error) {
      if (!(error instanceof ReadError)) throw error;
      setRefusal(`The link was not opened: ${error.message} Nothing has changed.`);
    }
  }, []);
  return refusal;
}

function WindPanel({ caster: { invested, wind }, ruleset, change }: Seat): JSX.Element | null {
  if (invested === 0) return null;
  const perDay = ruleset.charts.casting['wind-per-day'].value;
  return (
    <section class="panel">
      <h2>Wind</h2>
      <p id="recovery">
        {invested} of your {wind} Wind is invested. It is all{' '}
        <RuleLink to="rules/casting#investment">
          back in {counted(daysToRecover(invested, ruleset), 'day')}
        </RuleLink>
        .
      </p>
      <button
        type="button"
        class="button"
        onClick={() =>
          change('A day passes', (now) => ({ ...now, invested: Math.max(0, now.invested - perDay) }))
        }
      >
        A day passes
      </button>
    </section>
  );
}

function CastTool({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const tool = useMemo(() => toolOf(ruleset), [ruleset]);
  const chosen = useCharacter(tool);
  const { character: caster, change } = chosen;
  const refusal = useLinkedSpell(change);
  const { spell } = caster;
  const seat = { caster, ruleset, change };
  const reliability = reliabilityInPlay(spell.reliability, spell.precision, caster.capped, ruleset);
  return (
    <>
      <RosterChoice tool={tool} chosen={chosen} />
      {refusal && <Notice tone="error">{refusal}</Notice>}
      <Totals
        pinned
        totals={[
          { label: 'Wind', id: 'wind', value: caster.wind - caster.invested },
          { label: 'Reliability', id: 'reliability', value: reliability.total },
          {
            label: 'Practitioner roll',
            id: 'chance',
            value: spell.tn ? percent(successChance(caster.practitioner, spell.tn)) : 'No TN',
          },
        ]}
      />
      <div class="columns" key={chosen.id}>
        <div>
          <SpellPanel {...seat} />
          <CastingPanel {...seat} reliability={reliability.total} />
          <WindPanel {...seat} />
          <StudyFold {...seat} />
        </div>
        <div>
          <CasterPanel {...seat} />
          <section class="panel">
            <h2>Once the Practitioner roll is made</h2>
            {reliability.steps.length > 1 && <WorkingTable label="Reliability" derivation={reliability} />}
            <ChanceTable
              id="endings"
              label="How the casting can end"
              rows={castingChances(reliability.total, caster.chart, ruleset)}
            />
          </section>
          <RosterActions tool={tool} chosen={chosen} />
        </div>
      </div>
      <UndoBar store={tool.store} />
    </>
  );
}

export default asTool(CastTool);
