import type { JSX } from 'preact';
import { Button } from '../../../../components/kit/button.tsx';
import { NumberField, Segments, SelectField, TextField } from '../../../../components/kit/controls.tsx';
import { Reasons, Panel } from '../../../../components/kit/results.tsx';
import { fieldsOf } from '../../../../components/kit/roster.tsx';
import { WorkingTable } from '../../../../components/working-table.tsx';
import { counted, wholePercent } from '../../../../model/text/wording.ts';
import { facesDue, hubrisDice, rollRest, type Hand, SIDES } from '../../engine/dice.ts';
import { hubrisRow, rowRange, vengeanceChance } from '../../engine/hubris.ts';
import { clashOfWills, MOST } from '../../engine/ratings.ts';
import { cast, handFor, isSpell, reclaim } from '../../play/casting.ts';
import { settleComplication } from '../../play/sources-of-power.ts';
import type { Attempt, Remark } from '../../play/sorcerer.ts';
import { Moves, type Tracker } from './moves.tsx';

interface DiceProps {
  hand: Hand;
  faces: number[];
  target: number;
  onChange: (faces: number[]) => void;
}

/** A keypad for the faces of real dice, and the dice as they are entered, hubris first. */
function DiceEntry({ hand, faces, target, onChange }: DiceProps): JSX.Element {
  const [hubris, due] = [hubrisDice(hand), facesDue(hand, faces)];
  const dice = Array.from({ length: due }, (_, index) => {
    const sort = index < hubris ? 'hubris' : index < hubris + hand.ordinary ? 'ordinary' : 'again';
    return (
      <li
        key={index}
        class={`piece die ${sort === 'hubris' ? 'bad' : ''} ${(faces[index] ?? 0) >= target ? 'hit' : ''}`}
      >
        {faces[index] ?? '·'}
        <small>{sort === 'ordinary' ? 'd10' : sort}</small>
      </li>
    );
  });
  return (
    <>
      <p class="small">
        {hubris > 0
          ? 'Tap in your own hubris dice. The others are optional.'
          : 'Tap in your own dice to count successes, if you like.'}
      </p>
      <div class="keypad" role="group" aria-label="Faces of your own dice">
        {Array.from({ length: SIDES }, (_, index) => (
          <Button key={index} disabled={faces.length >= due} onClick={() => onChange([...faces, index + 1])}>
            {index + 1}
          </Button>
        ))}
        <Button disabled={faces.length === 0} onClick={() => onChange(faces.slice(0, -1))}>
          Erase
        </Button>
      </div>
      <ol class="dice pieces" aria-label="The dice">
        {dice}
      </ol>
    </>
  );
}

const TYPES = [
  { id: 'spell', label: 'Spell' },
  { id: 'no-roll', label: 'Spell, no roll' },
  { id: 'skill', label: 'Other Sorcery roll' },
  { id: 'clash', label: 'Clash of Wills' },
] as const;

const SETTLING = {
  'I overcame the Complication': settleComplication(true),
  'I did not overcome it': settleComplication(false),
};

const FIRST_ATTEMPT: Attempt = { type: 'spell', spend: 1, imbue: 0 };

function forecast({ character: { sheet }, ruleset }: Tracker, attempt: Attempt, hand: Hand): Remark[] {
  const hubris = hubrisDice(hand);
  if (hubris === 0)
    return [{ text: `${counted(hand.ordinary, 'die', 'dice')}.`, rule: 'glossary/dice-pool' }];
  const row = hubrisRow(hubris, ruleset);
  const beyond = hand.extra > 0 && attempt.type !== 'no-roll';
  return [
    {
      text: `${hubris} hubris + ${counted(hand.ordinary, 'ordinary die', 'ordinary dice')}.`,
      rule: 'sources-of-power/invocation',
      ruling: beyond ? 'H3' : attempt.type === 'clash' ? 'H14' : 'H2',
    },
    {
      text: `Risk of vengeance: ${wholePercent(vengeanceChance(hubris, sheet.target))}, on row ${rowRange(row)}.`,
      rule: row.link,
    },
  ];
}

export function CastPanel(tracker: Tracker): JSX.Element {
  const { sheet, play, entered, attempt: typed = FIRST_ATTEMPT } = tracker.character;
  const motifs = sheet.motifs.map((id) => ({ id, label: id }));
  const motif = sheet.motifs.find((each) => each === typed.motif) ?? sheet.motifs[0];
  const attempt: Attempt = { ...typed, motif };
  const { field } = fieldsOf(attempt, (_label, revise) =>
    tracker.change('Set up a roll', (now) => ({ ...now, attempt: revise(now.attempt ?? typed) }), 'quiet'),
  );
  const hand = handFor(tracker.character, attempt, tracker.ruleset);
  const faces = entered?.hand === JSON.stringify(hand) ? entered.faces : [];
  const setFaces = (next: number[]): void =>
    tracker.set('Dice', { entered: { hand: JSON.stringify(hand), faces: next } }, 'quiet');
  const resolve = (shown: number[]): void => {
    if (tracker.make('cast', cast(attempt, shown))) setFaces([]);
  };
  const hasDice = hubrisDice(hand) + hand.ordinary > 0;
  return (
    <Panel id="cast" title="Cast or roll">
      <div class="fields">
        <Segments {...field('type', 'What for')} options={TYPES} />
        {isSpell(attempt) && (
          <>
            <NumberField {...field('spend', 'Legend spent')} max={MOST} />
            <NumberField {...field('imbue', 'Legend imbued')} max={MOST} />
            {attempt.imbue > 0 && (
              <TextField {...field('spell', 'The spell’s name')} value={attempt.spell ?? ''} wide />
            )}
            {motif && play.lockedMotifs.length > 0 && (
              <SelectField {...field('motif', 'Through the Motif')} value={motif} options={motifs} wide />
            )}
          </>
        )}
      </div>
      {attempt.type === 'clash' && <WorkingTable label="Dice" derivation={clashOfWills(sheet)} />}
      <div id="forecast" aria-live="polite">
        <Reasons reasons={forecast(tracker, attempt, hand)} />
      </div>
      {hasDice && <DiceEntry hand={hand} faces={faces} target={sheet.target} onChange={setFaces} />}
      <div class="actions fill">
        <Button primary={!hasDice} onClick={() => resolve(faces)}>
          {hasDice ? 'Use my dice' : isSpell(attempt) ? 'Cast' : 'Log it'}
        </Button>
        {hasDice && (
          <Button primary onClick={() => resolve(rollRest(hand, faces, Math.random))}>
            {faces.length > 0 ? 'Roll the rest' : 'Roll for me'}
          </Button>
        )}
      </div>
      {play.complication === 'faced' && <Moves tracker={tracker} place="cast" moves={SETTLING} />}
      {tracker.report('cast')}
      {play.complication === 'waiting' && (
        <p class="small">A Complication lies on your spells until the scene ends.</p>
      )}
      {play.imbued.map(({ spell, points }, index) => (
        <Moves
          key={index}
          tracker={tracker}
          place="cast"
          moves={{ [`Reclaim ${points} from ${spell}`]: reclaim(index) }}
        />
      ))}
    </Panel>
  );
}
