import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NumberField, Tick } from '../../../../components/kit/controls.tsx';
import { Notice, Totals } from '../../../../components/kit/results.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import { chanceOf, formatChance, wildRuleOf } from '../../engine/odds.ts';
import { formatDice } from '../../notation/dice.ts';
import { attemptOf, focusFor, type Attempt, type Circumstances } from '../../play/attempt.ts';
import { cast, costOf, obstacle } from '../../play/casting.ts';
import { Refusal } from '../../play/wizard.ts';
import { WildRuleField } from '../wild-rule.tsx';
import { Button } from './button.tsx';
import { useWizard } from './journal-context.ts';
import { useDiceEntry } from './dice-entry.tsx';
import { EntryName } from './entry-name.tsx';
import { Outcome, RemarkText, Remarks } from './outcome.tsx';
import { IMPROVISED, useSpellChoice, type Spell } from './spell-choice.tsx';

const INACTIVE = new Refusal(
  'This spell is only written down. Make it active under Kit.',
  'rules/learning-spells#active-spells',
);
const UNPRICED = new Refusal(
  'This spell has no difficulty to roll against. Improvise it at the GM’s.',
  'rules/casting#improvising-a-spell',
);

function Figures({ attempt }: { attempt: Attempt }): JSX.Element {
  const { journal, ruleset } = useWizard();
  const { pool, difficulty } = attempt;
  const query = new URLSearchParams({
    dice: formatDice(pool),
    difficulty: String(difficulty),
    wild: wildRuleOf(ruleset, journal.wild),
  });
  const chance = formatChance(chanceOf(pool, difficulty, wildRuleOf(ruleset, journal.wild)));
  return (
    <>
      <Totals
        totals={[
          { label: 'Roll', value: formatDice(pool), id: 'cast-dice' },
          { label: 'Against', value: difficulty, id: 'cast-difficulty' },
          { label: 'Costs', value: costOf(attempt, ruleset), id: 'cast-cost' },
          {
            label: 'Chance',
            value: <RuleLink to={`tools/odds?${query}`}>{chance}</RuleLink>,
            id: 'cast-chance',
          },
        ]}
      />
      {(attempt.remarks.length > 1 || attempt.listedMojo === undefined) && (
        <Remarks remarks={attempt.remarks} />
      )}
    </>
  );
}

function CastForm({ spell }: { spell: Spell }): JSX.Element {
  const { wizard, journal, ruleset, act, change } = useWizard();
  const [chosen, setChosen] = useState<Circumstances>({});
  const set =
    (key: keyof Circumstances) =>
    (value: number | boolean): void =>
      setChosen({ ...chosen, [key]: value });
  const { withFocus = !spell.play.leadsBare || focusFor(wizard, spell.play) !== undefined } = chosen;
  const attempt = attemptOf(wizard, spell.play, ruleset, { ...chosen, withFocus });
  const dice = useDiceEntry(attempt?.pool);
  const barred = !spell.ready ? INACTIVE : attempt ? obstacle(wizard, attempt, ruleset) : UNPRICED;

  function castIt(): void {
    if (!attempt) return;
    const wild = wildRuleOf(ruleset, journal.wild);
    if (
      !act('cast', `Cast ${spell.name}`, (now) =>
        cast(now, { name: spell.name, attempt, roll: dice.roll(wild), wild }, ruleset),
      )
    )
      return;
    dice.clear();
    setChosen({ ...chosen, sponsorDice: 0 });
  }

  return (
    <>
      {attempt && <Figures attempt={attempt} />}
      <div class="beside">
        {spell.play.focused && <Tick label="With my focus" value={withFocus} onChange={set('withFocus')} />}
        {spell.id !== IMPROVISED && <EntryName entry={spell}>Read the spell</EntryName>}
      </div>
      {dice.fields}
      {barred && (
        <Notice tone="warning">
          <RemarkText text={barred.message} rule={barred.rule} />
        </Notice>
      )}
      <div class="actions fill">
        <Button primary disabled={barred !== undefined} onClick={castIt}>
          Cast
        </Button>
      </div>
      <Outcome topic="cast" />
      <details class="fold">
        <summary>Adjust the roll</summary>
        <div class="fields">
          <NumberField
            label="Other dice"
            hint="Wounds, or from the GM"
            value={chosen.otherDice ?? 0}
            min={-99}
            max={99}
            onChange={set('otherDice')}
          />
          <NumberField
            label="Added difficulty"
            hint="Mojo changes with it"
            value={chosen.addedDifficulty ?? 0}
            min={-999}
            onChange={set('addedDifficulty')}
          />
          {(wizard.sponsor.dice > 0 || Boolean(chosen.sponsorDice)) && (
            <NumberField
              label="Sponsor’s dice"
              hint={`You have ${wizard.sponsor.dice}D`}
              value={chosen.sponsorDice ?? 0}
              max={Math.max(wizard.sponsor.dice, chosen.sponsorDice ?? 0)}
              onChange={set('sponsorDice')}
            />
          )}
          <WildRuleField
            ruleset={ruleset}
            value={journal.wild}
            onChange={(wild) => change('cast', 'Wild Die rule', (now) => ({ ...now, wild }))}
          />
        </div>
      </details>
    </>
  );
}

export function CastPanel({
  chosen,
  choose,
}: {
  chosen: string | null;
  choose: (id: string) => void;
}): JSX.Element {
  const [spell, choice] = useSpellChoice(chosen, choose);
  return (
    <section class="panel cast" aria-label="Cast a spell">
      {chosen && chosen !== spell.id && (
        <Notice tone="warning">The spell in this link is not in this wizard’s journal.</Notice>
      )}
      {choice}
      <CastForm key={spell.id} spell={spell} />
    </section>
  );
}
