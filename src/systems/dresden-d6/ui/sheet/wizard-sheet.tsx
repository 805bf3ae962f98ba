import type { ComponentChildren, JSX } from 'preact';
import { HouseMark, Icon } from '../../../../components/marks.tsx';
import { capitalised } from '../../../../model/text/wording.ts';
import type { Ruleset } from '../../charts.ts';
import { elementIcons } from '../../icons.ts';
import { formatDice, SKILLS, type WildRule } from '../../notation/dice-and-skills.ts';
import { formatDuration } from '../../notation/duration.ts';
import { attemptOf, NO_FOCUS } from '../../play/attempt.ts';
import { holdingFacts } from '../../play/holdings.ts';
import type { Holding, Wizard } from '../../play/journal.ts';
import { restGives } from '../../play/recovery.ts';
import { holdingsOf, ITEM_KINDS, nameOf, otherSkillsOf, readyOf } from '../../play/wizard.ts';

const HEADINGS = ['Roll', 'Difficulty', 'Mojo', 'Chance', 'Effect', 'Range', 'Lasts'];

function SpellTable({ wizard, ruleset, wild, summaries = {} }: Props): JSX.Element {
  return (
    <table class="sheet-spells">
      <thead>
        <tr>
          {['Spell', ...HEADINGS].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      {readyOf(wizard, 'spells').map(({ id, name, play }) => {
        const attempt = attemptOf(wizard, play, ruleset, { wild });
        const bare =
          attempt?.focus !== NO_FOCUS && attemptOf(wizard, play, ruleset, { wild, focus: NO_FOCUS });
        const figures = [
          attempt && formatDice(attempt.pool),
          attempt?.difficulty,
          attempt?.mojo,
          attempt?.shownChance,
          attempt?.effect && `${formatDice(attempt.effect)} ${play.area ?? ''}`.trim(),
          play.range,
          capitalised(formatDuration(play.duration ?? { unit: 'instant' })),
        ];
        const notes = [
          summaries[id],
          bare &&
            `Without the focus: ${formatDice(bare.pool)} against ${bare.difficulty}, ${bare.mojo} Mojo.`,
        ].filter(Boolean);
        return (
          <tbody key={id}>
            <tr>
              <th scope="row">
                <Icon icon={elementIcons[play.elements[0]?.[0] ?? '']} /> {name}{' '}
                {attempt?.house && <HouseMark {...attempt.house} plain />}
              </th>
              {HEADINGS.map((heading, at) => (
                <td key={heading} data-label={heading}>
                  {figures[at] ?? '—'}
                </td>
              ))}
            </tr>
            {notes.length > 0 && (
              <tr class="told">
                <td colSpan={HEADINGS.length + 1}>{notes.join(' ')}</td>
              </tr>
            )}
          </tbody>
        );
      })}
    </table>
  );
}

/** What fits on one page beside the rest. */
const MOST = { boxes: 40, charges: 10, written: 12, roomy: 10, summarised: 18 };

interface Props {
  wizard: Wizard;
  ruleset: Ruleset;
  wild?: WildRule;
  /** What each entry does, as plain text, by its id: `spells/fuego`. */
  summaries?: Record<string, string>;
  /** A few words on who they are. */
  children?: ComponentChildren;
}

function Boxes({ count, most }: { count: number; most: number }): JSX.Element {
  return (
    <span class="boxes" aria-hidden="true">
      {count <= most && Array.from({ length: count }, (_, at) => <i key={at} />)}
    </span>
  );
}

/** How many boxes an item gets, to tick off as it is used. */
const usesOf = ({ play, ready }: Holding): number =>
  play.kind === 'potions' ? ready : play.kind === 'enchanted-items' ? (play.charges ?? 0) : 0;

/** A wizard on one page, with the figures that they themselves cast by. It needs no script, and its page imports `wizard-sheet.css`. */
export function WizardSheet({ wizard, ruleset, wild, summaries = {}, children }: Props): JSX.Element {
  const spells = readyOf(wizard, 'spells');
  const gear = ITEM_KINDS.flatMap((kind): Holding[] => readyOf(wizard, kind));
  const rows = spells.length + gear.length / 2;
  const told = rows <= MOST.summarised ? summaries : {};
  const written = holdingsOf(wizard, 'spells').flatMap(({ name, ready }) => (ready ? [] : name));
  const skills = [
    { label: 'Magic Manipulation', dice: wizard.attribute },
    ...SKILLS.map(({ id, label }) => ({ label: label.replace('/', ' / '), dice: wizard.skills[id] })).filter(
      ({ dice }) => dice,
    ),
    ...otherSkillsOf(wizard),
  ];
  const elements = wizard.elements.map((id) => ruleset.charts.elements[id]?.label ?? capitalised(id));
  const { time } = ruleset.charts.resting;
  return (
    <section
      class={rows > MOST.roomy ? 'panel wizard-sheet dense' : 'panel wizard-sheet'}
      aria-label={`${nameOf(wizard)}’s sheet`}
    >
      <header>
        <h2>{nameOf(wizard)}</h2>
        <p>
          {[readyOf(wizard, 'feats').map(({ name }) => name), elements]
            .filter((list) => list.length > 0)
            .map((list) => list.join(', '))
            .join(' · ')}
        </p>
      </header>
      <dl class="sheet-skills name-values">
        {skills.map(({ label, dice }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{dice?.dice ? formatDice(dice) : '—'}</dd>
          </div>
        ))}
      </dl>
      <p class="sheet-pools inline-list">
        <span>
          <b>Mojo {wizard.pool}</b> <Boxes count={wizard.pool} most={MOST.boxes} />
        </span>
        <span>
          <b>Action Dice {wizard.actionDice}</b> <Boxes count={wizard.actionDice} most={MOST.charges} />
        </span>
        {wizard.sponsor.name && (
          <span>
            <b>Sponsor</b> {wizard.sponsor.name}, debt {wizard.sponsor.debt}
          </span>
        )}
      </p>
      {spells.length > 0 && <SpellTable {...{ wizard, ruleset, wild }} summaries={told} />}
      {written.length > 0 && (
        <p class="sheet-note">
          <b>Written down, but not active:</b> {written.slice(0, MOST.written).join(', ')}
          {written.length > MOST.written && `, and ${written.length - MOST.written} more`}
        </p>
      )}
      {gear.length > 0 && (
        <ul class="sheet-gear" aria-label="Carried">
          {gear.map((holding) => (
            <li key={holding.id}>
              <b>{holding.name}</b> {holdingFacts({ ...holding, spent: 0 }, wizard, ruleset).text}{' '}
              <Boxes count={usesOf(holding)} most={MOST.charges} />{' '}
              {holding.play.kind !== 'focus-items' && <small>{told[holding.id]}</small>}
            </li>
          ))}
        </ul>
      )}
      {children && <div class="sheet-note">{children}</div>}
      <p class="sheet-note sheet-rules">
        <b>To cast,</b> pay the Mojo and roll the difficulty or more. What you miss by is backlash or fallout.{' '}
        <b>To hit,</b> beat their defence with Marksmanship. <b>A rest</b> of {time.minutes} minutes gives
        back up to {restGives({ ...wizard, mojo: 0 }, undefined, ruleset)} Mojo.
      </p>
    </section>
  );
}
