import type { JSX } from 'preact';
import { Notice, Totals } from '../../../../components/kit/results.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import { capitalised } from '../../../../model/text/wording.ts';
import { hasHouseRules } from '../../../../rules/stock.ts';
import { formatDice } from '../../notation/dice.ts';
import { formatDuration } from '../../notation/duration.ts';
import { oddsLink, type Attempt } from '../../play/attempt.ts';
import { cast, obstacle } from '../../play/casting.ts';
import { holdingsOf, readyOf, Refusal } from '../../play/wizard.ts';
import { DiceField } from '../dice-field.tsx';
import { adjusted, Adjustments, useWizardAdjustments } from './adjustments.tsx';
import { DiceWay } from './dice-entry.tsx';
import { showInHand } from './effect-panel.tsx';
import { EntryName } from './entry-name.tsx';
import { HouseFigures } from './house-figures.tsx';
import { useWizard } from './journal-context.ts';
import { Outcome, RemarkText, Remarks } from './outcome.tsx';
import { RollForm } from './roll-form.tsx';
import { IMPROVISED, SpellChoice, useImprovised, type Spell } from './spell-choice.tsx';

const UNPRICED = new Refusal(
  'This spell has no difficulty to roll against. Improvise it at the GM’s.',
  'rules/casting#improvising-a-spell',
);
const INACTIVE = {
  text: 'It is not active, so you are improvising it: the GM may add to the difficulty.',
  rule: 'rules/casting#improvising-a-spell',
  ruling: 'E20',
};

function Figures({ attempt }: { attempt: Attempt }): JSX.Element {
  const { pool, difficulty, mojo, shownChance } = attempt;
  return (
    <Totals
      totals={[
        { label: 'Roll', value: formatDice(pool), id: 'cast-dice' },
        { label: 'Against', value: difficulty, id: 'cast-difficulty' },
        { label: 'Mojo', value: mojo, id: 'cast-cost' },
        {
          label: 'Chance',
          value: <RuleLink to={oddsLink(attempt)}>{shownChance}</RuleLink>,
          id: 'cast-chance',
        },
      ]}
    />
  );
}

function CastForm({ spell }: { spell: Spell }): JSX.Element {
  const open = useWizard();
  const { wizard, ruleset, edit } = open;
  const [onWizard, setOnWizard] = useWizardAdjustments();
  const { stats, attempt } = adjusted(open, spell);
  const barred = attempt ? obstacle(wizard, attempt, stats) : UNPRICED;
  const { name } = spell;
  const facts = [
    attempt?.effect && `${formatDice(attempt.effect)} ${stats.area ?? ''}`.trim(),
    stats.range,
    stats.duration && formatDuration(stats.duration),
  ];

  return (
    <>
      {spell.id !== IMPROVISED && (
        <h2 class="chosen">
          <EntryName entry={spell} /> <small>{capitalised(facts.filter(Boolean).join(' · '))}</small>
        </h2>
      )}
      {attempt && <Figures attempt={attempt} />}
      {attempt && spell.id !== IMPROVISED && hasHouseRules(ruleset) && (
        <HouseFigures id={spell.id} difficulty={attempt.difficulty} />
      )}
      {attempt && <Remarks inline remarks={attempt.remarks} />}
      {!spell.ready && (
        <Notice>
          <RemarkText {...INACTIVE} />
        </Notice>
      )}
      {!wizard.skills[stats.skill] && (
        <div class="fields">
          <DiceField
            label="Your Magic Manipulation"
            value={wizard.attribute}
            onChange={(attribute = { dice: 0, pips: 0 }) =>
              edit('casting', 'Magic Manipulation', (now) => ({ ...now, attribute }), true)
            }
            wide
          />
        </div>
      )}
      <RollForm
        primary
        topic="casting"
        label="Cast"
        step={`Cast ${name}`}
        pool={attempt?.pool}
        disabled={barred !== undefined}
        action={(now, roll) => {
          if (!attempt) throw UNPRICED;
          return cast(now, { name, stats, attempt, roll }, ruleset);
        }}
        onDone={() => {
          setOnWizard({ ...onWizard, sponsorDice: 0 });
          showInHand();
        }}
      />
      {barred && (
        <p class="barred" role="status">
          <RemarkText text={barred.message} rule={barred.rule} />
        </p>
      )}
      <Outcome topic="casting" lines={[]} />
      <DiceWay />
      <Adjustments spell={spell} />
    </>
  );
}

interface Props {
  chosen: string | null;
  choose: (id: string) => void;
}

export function CastPanel({ chosen, choose }: Props): JSX.Element {
  const open = useWizard();
  const [improvised, idea] = useImprovised();
  const spell =
    [...holdingsOf(open.wizard, 'spells'), improvised].find(({ id }) => id === chosen) ??
    readyOf(open.wizard, 'spells')[0] ??
    improvised;
  function show(id: string): void {
    choose(id);
    requestAnimationFrame(() =>
      document.querySelector('.cast > .actions + *')?.scrollIntoView({ block: 'nearest' }),
    );
  }
  return (
    <section class="panel cast" aria-label="Cast a spell">
      {chosen && chosen !== spell.id && (
        <Notice tone="warning">The spell in this link is not in this wizard’s journal.</Notice>
      )}
      <SpellChoice chosen={spell.id} choose={show} attemptAt={(each) => adjusted(open, each).attempt} />
      {holdingsOf(open.wizard, 'spells').length === 0 && (
        <p class="small">
          No spells yet. Add some under Kit, or from <RuleLink to="spells/">the list</RuleLink>.
        </p>
      )}
      {spell === improvised && idea}
      <CastForm key={spell.id} spell={spell} />
    </section>
  );
}
