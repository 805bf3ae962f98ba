/** The spell that was just cast: how it went, and the rolls that follow. */
import { Fragment, type JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, copyText } from '../../../../components/kit/button.tsx';
import { Fold, Segments, SelectField } from '../../../../components/kit/controls.tsx';
import { RuleLink, RulingLink } from '../../../../components/links.tsx';
import { ReadError } from '../../../../model/fields/read-error.ts';
import { capitalised } from '../../../../model/text/wording.ts';
import { formatDice } from '../../notation/dice.ts';
import { aim, chatLine, reachesOf, resist, rollEffect } from '../../play/effects.ts';
import type { CastSpell } from '../../play/journal.ts';
import { nextRound } from '../../play/running.ts';
import { lessWounds } from '../../play/wizard.ts';
import { useWizard } from './journal-context.ts';
import { LogEntry } from './outcome.tsx';
import { RollForm, useTheirRoll } from './roll-form.tsx';
import { companyOf } from './store.ts';
import { SkillField } from './wizard-fields.tsx';

const MOST_SEGMENTS = 12;

type StepProps = { spell: CastSpell };

/** A step's results stay while the spell is in hand: the last in full, and the other targets' in a line each. */
function StepOutcome({ topic }: { topic: string }): JSX.Element {
  const lines = useWizard().wizard.inHand?.lines ?? [];
  const [last, ...earlier] = lines.filter((line) => line.topic === topic).toReversed();
  const place = useRef<HTMLDivElement>(null);
  const linesAtFirst = useRef(lines.length).current;
  useLayoutEffect(() => {
    if (lines.length > linesAtFirst && lines.at(-1) === last)
      place.current?.scrollIntoView({ block: 'nearest' });
  }, [lines.length]);
  return (
    <div class="outcome" data-topic={topic} role="status" ref={place}>
      {last && <LogEntry line={last} />}
      {earlier.map(({ text }) => (
        <small>{text}</small>
      ))}
    </div>
  );
}

function Aim({ spell }: StepProps): JSX.Element {
  const { wizard } = useWizard();
  const theirs = useTheirRoll('Their defence');
  return (
    <div class="step" role="group" aria-label="Aim">
      <h3>Aim {spell.area && <small>at a place</small>}</h3>
      <div class="fields">
        <SkillField skill="marksmanship" />
        {!spell.area && theirs.field}
      </div>
      <RollForm
        label="Aim"
        step="Aim"
        primary={spell.aimed && !wizard.inHand?.lines.some(({ topic }) => topic === 'aim')}
        pool={lessWounds(wizard, wizard.marksmanship)}
        action={(now, roll) => aim(now, roll, theirs.roll())}
        onDone={theirs.done}
      />
      <StepOutcome topic="aim" />
    </div>
  );
}

function Effect({ spell }: StepProps): JSX.Element | null {
  const reaches = reachesOf(spell, useWizard().ruleset);
  const [chosen, setChosen] = useState('0');
  const reach = reaches[Number(chosen)] ?? reaches[0];
  if (!reach) return null;
  const options = reaches.map((each, at) => ({
    id: String(at),
    label: `${capitalised(each.place ?? '')}: ${formatDice(each)}`,
  }));
  const Choice = options.length > MOST_SEGMENTS ? SelectField : Segments;
  return (
    <div class="step" role="group" aria-label="Effect">
      <h3>
        Effect <small>{spell.effect?.working}</small>
      </h3>
      {reach.place && (
        <Choice
          label="Where the target stands"
          hint={['It is weaker farther out ', <RulingLink id="E29" />]}
          value={chosen}
          onChange={setChosen}
          options={options}
        />
      )}
      <RollForm
        label={`Roll ${formatDice(reach)}`}
        step="Roll the effect"
        pool={reach}
        action={(now, roll) => rollEffect(now, reach, roll)}
      />
      <StepOutcome topic="effect" />
      {spell.aimed && (
        <p class="small">
          <RuleLink to="rules/casting#turn-order-and-damage">What damage does to the target</RuleLink>
        </p>
      )}
    </div>
  );
}

function Resistance({ spell }: StepProps): JSX.Element {
  const { wizard, act } = useWizard();
  const theirs = useTheirRoll('Their Willpower');
  const [against, setAgainst] = useState<'difficulty' | 'effect'>('difficulty');
  const options = [
    { id: 'difficulty', label: `Difficulty ${spell.difficulty}` },
    { id: 'effect', label: `Effect ${wizard.inHand?.total ?? 'dice'}` },
  ] as const;
  function settle(): void {
    const isDone = act('Resistance', (now) => {
      const roll = theirs.roll();
      if (!roll) throw new ReadError('Type the target’s total, or their dice.');
      return resist(now, against, roll);
    });
    if (isDone) theirs.done();
  }
  return (
    <div class="step" role="group" aria-label="Resistance">
      <p class="small">
        They roll Willpower, or the skill that the spell or the GM names. If the spell names dice to resist,
        that is against its effect.
      </p>
      <div class="fields">
        {theirs.field}
        {spell.effect && (
          <SelectField label="They must reach" value={against} onChange={setAgainst} options={options} />
        )}
      </div>
      <div class="actions fill">
        <Button onClick={settle}>Resist</Button>
      </div>
      <StepOutcome topic="resist" />
    </div>
  );
}

/** How the last casting went, and what is left to roll. Steps that the spell seldom needs are folded. */
export function EffectPanel(): JSX.Element | null {
  const { id, wizard, journal, act, go, say } = useWizard();
  const [first] = wizard.inHand?.lines ?? [];
  if (!first) return null;
  const spell = wizard.inHand?.spell;
  async function copy(): Promise<void> {
    const line = chatLine(wizard);
    const text = (await copyText(line)) ? 'Copied:' : 'The browser would not copy it. Select it here:';
    say({ text, remarks: [{ text: line }] });
  }
  return (
    <section class="panel" aria-label="The result" id="in-hand" tabIndex={-1}>
      <div data-topic="cast">
        <LogEntry line={first} />
      </div>
      {spell && (
        <Fragment key={JSON.stringify(first)}>
          {spell.aimed && <Aim spell={spell} />}
          <Effect spell={spell} />
          {!spell.aimed && (
            <Fold summary="Aim it">
              <Aim spell={spell} />
            </Fold>
          )}
          <Fold summary="The target resists">
            <Resistance spell={spell} />
          </Fold>
        </Fragment>
      )}
      <div class="actions fill">
        <Button onClick={copy}>Copy for chat</Button>
        {companyOf(journal, id).isScene ? (
          <Button onClick={() => go('scene')}>Back to the scene</Button>
        ) : (
          <Button onClick={() => act('Next round', nextRound) && scrollTo(0, 0)}>Next round</Button>
        )}
      </div>
    </section>
  );
}
