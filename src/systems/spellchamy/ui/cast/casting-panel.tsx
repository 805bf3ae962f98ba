import type { JSX } from 'preact';
import { Button } from '../../../../components/kit/button.tsx';
import { Panel, ReasonNotice, type Reason } from '../../../../components/kit/results.tsx';
import type { Saved } from '../../../../components/kit/roster.tsx';
import { counted } from '../../../../model/text/wording.ts';
import type { Ruleset } from '../../charts.ts';
import { D20, MISHAP_CHARTS, TWO_D6, castingStage, mishapOf, type Ending } from '../../engine/casting.ts';
import { outcomeOf, poolIn, raisesOf } from '../../engine/dice.ts';
import { type Caster, hasBustStudy, termsOf, withRoll } from '../../play/caster.ts';
import { RollEntry } from '../fields.tsx';

const SPENT = 'The components and the Investment are gone, and there is no Reliability check.';
const PRACTITIONER = 'rules/casting#the-practitioner-roll';
const ENDINGS: Record<Exclude<Ending, 'mishap'>, Reason> = {
  'not-begun': {
    text: 'The Spirit roll fails. The casting does not begin, and nothing is spent.',
    rule: 'rules/casting#investment',
    ruling: 'S12',
  },
  failed: { text: `The spell fails. ${SPENT}`, rule: PRACTITIONER, ruling: 'S14' },
  bust: { text: `A bust: the spell fails. ${SPENT}`, rule: PRACTITIONER, ruling: 'S20' },
  works: { text: 'The spell works.', rule: 'rules/casting#the-reliability-check' },
};
const UNSET: Reason = {
  text: 'First enter the casting TN and the Investment. They are not in the book, so ask the Marshal.',
  rule: 'rules/introduction#what-the-marshal-must-supply',
  ruling: 'S3',
};
const NOT_UNDERSTOOD: Reason = {
  text: 'You went bust when you studied this spell, so you cannot cast it.',
  rule: 'rules/learning#another-practitioners-spell',
};
const NO_WIND: Reason = {
  text: 'You have no Wind left. The book does not say what follows, or whether you can cast again: ask the Marshal.',
  rule: 'rules/casting#investment',
};

/** The chosen chart's result, and the other chart's where the two part ways. */
function mishapReasons({ character: caster, ruleset }: Saved<Caster, Ruleset>, roll: number): Reason[] {
  const chosen = termsOf(caster, ruleset).chart;
  const row = mishapOf(chosen, roll, ruleset);
  const others = MISHAP_CHARTS.flatMap((chart) => {
    const other = mishapOf(chart, roll, ruleset);
    const text = `The rulebook’s other chart, ${ruleset.tables[chart]?.title}, says ${other.label}.`;
    return other.id === row.id ? [] : { text, rule: other.link, ruling: 'S2' };
  });
  return [{ text: `${row.label}. ${row.means ?? ''}`, rule: row.link }, ...others];
}

function rolledLines({ character: caster, ruleset }: Saved<Caster, Ruleset>): string[] {
  const { rolls } = caster;
  const terms = termsOf(caster, ruleset);
  const against = (name: string, dice: number[], tn: number): string => {
    const outcome = outcomeOf(dice, tn);
    const raises = outcome === 'success' ? raisesOf(Math.max(...dice), tn, ruleset) : 0;
    return `${name} ${dice.join(', ')} against TN ${tn}: ${outcome}${raises ? `, ${counted(raises, 'raise')}` : ''}`;
  };
  return [
    rolls.spirit && against('Spirit', rolls.spirit, ruleset.charts.casting['spirit-tn'].value),
    rolls.investment && `Investment: ${rolls.investment} Wind`,
    rolls.practitioner && against('Practitioner', rolls.practitioner, terms.tn),
    rolls.d20 && `d20: ${rolls.d20} against Reliability ${terms.reliability}`,
    rolls.mishap && `2d6: ${rolls.mishap}`,
  ].filter((line) => typeof line === 'string');
}

function NextStep(saved: Saved<Caster, Ruleset>): JSX.Element {
  const { character: caster, ruleset, change } = saved;
  const { rolls, spell } = caster;
  const { tn, reliability } = termsOf(caster, ruleset);
  const stage = castingStage(rolls, tn, reliability, ruleset);
  if ('ending' in stage) {
    const { ending } = stage;
    const reasons = ending === 'mishap' ? mishapReasons(saved, rolls.mishap ?? 0) : [ENDINGS[ending]];
    return (
      <div id="ending">
        <ReasonNotice tone={ending === 'works' ? 'success' : 'error'} reasons={reasons} />
      </div>
    );
  }
  if (hasBustStudy(caster)) return <ReasonNotice tone="error" reasons={[NOT_UNDERSTOOD]} />;
  const investment = poolIn(spell.investment);
  if (!investment || tn === 0) return <ReasonNotice tone="warning" reasons={[UNSET]} />;
  const { next } = stage;
  const entry = {
    spirit: { label: 'Spirit roll', pool: caster.spirit, summed: false },
    investment: { label: 'Investment roll', pool: investment, summed: true },
    practitioner: { label: 'Practitioner roll', pool: caster.practitioner, summed: false },
    d20: { label: 'Reliability roll', pool: D20, summed: true },
    mishap: { label: 'Mishap roll', pool: TWO_D6, summed: true },
  }[next];
  const record = (dice: number[]): void =>
    change(entry.label, (now) => withRoll(now, { [next]: entry.summed ? dice[0] : dice }, ruleset));
  return <RollEntry {...entry} onChange={record} />;
}

export function CastingPanel(props: Saved<Caster, Ruleset>): JSX.Element {
  const { invested, wind } = props.character;
  const lines = rolledLines(props);
  return (
    <Panel title="The casting">
      <div aria-live="polite">
        {lines.length > 0 && (
          <ol id="rolled">
            {lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ol>
        )}
      </div>
      <NextStep {...props} />
      {invested > 0 && invested >= wind && <ReasonNotice tone="warning" reasons={[NO_WIND]} />}
      {lines.length > 0 && (
        <Button onClick={() => props.set('New casting', { rolls: {} }, false)}>New casting</Button>
      )}
    </Panel>
  );
}
