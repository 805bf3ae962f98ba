import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NumberField, Tick } from '../../../../components/kit/controls.tsx';
import { Notice, Totals } from '../../../../components/kit/results.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import { wildRuleOf } from '../../engine/odds.ts';
import { formatDice } from '../../notation/dice.ts';
import {
  attemptOf,
  NO_FOCUS,
  OTHER_FOCUS,
  fittingFoci,
  type Attempt,
  type Circumstances,
} from '../../play/attempt.ts';
import { cast, obstacle } from '../../play/casting.ts';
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
  const { pool, difficulty } = attempt;
  const query = new URLSearchParams({
    dice: formatDice(pool),
    difficulty: String(difficulty),
    wild: attempt.wild,
  });
  const chance = attempt.shownChance;
  return (
    <>
      <Totals
        totals={[
          { label: 'Roll', value: formatDice(pool), id: 'cast-dice' },
          { label: 'Against', value: difficulty, id: 'cast-difficulty' },
          { label: 'Costs', value: attempt.mojo, id: 'cast-cost' },
          {
            label: 'Chance',
            value: <RuleLink to={`tools/odds?${query}`}>{chance}</RuleLink>,
            id: 'cast-chance',
          },
        ]}
      />
      {<Remarks remarks={attempt.remarks} />}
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
  const attempt = attemptOf(wizard, spell.play, ruleset, { ...chosen, wild: journal.wild });
  const dice = useDiceEntry(attempt?.pool);
  const barred = !spell.ready ? INACTIVE : attempt ? obstacle(wizard, attempt) : UNPRICED;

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
        {spell.play.focused && (
          <Tick
            label="With my focus"
            value={attempt?.focus !== NO_FOCUS}
            onChange={(on) =>
              setChosen({
                ...chosen,
                focus: on ? (fittingFoci(wizard, spell.play)[0]?.id ?? OTHER_FOCUS) : NO_FOCUS,
              })
            }
          />
        )}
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
