import type { JSX } from 'preact';
import { Icon } from '../../../../components/marks.tsx';
import { capitalised } from '../../../../model/text/wording.ts';
import type { Ruleset } from '../../charts.ts';
import type { WildRule } from '../../engine/odds.ts';
import { elementIcons } from '../../icons.ts';
import { formatDice } from '../../notation/dice.ts';
import { formatDuration } from '../../notation/duration.ts';
import { attemptOf, NO_FOCUS, type SpellStats } from '../../play/attempt.ts';
import type { Holding, Wizard } from '../../play/journal.ts';

interface Props {
  wizard: Wizard;
  spells: Holding<SpellStats>[];
  ruleset: Ruleset;
  wild: WildRule | undefined;
  summaries: Record<string, string>;
}

const HEADINGS = ['Roll', 'Against', 'Mojo', 'Chance', 'Effect', 'Range', 'Lasts'];

export function SpellTable({ wizard, spells, ruleset, wild, summaries }: Props): JSX.Element {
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
      {spells.map(({ id, name, play }) => {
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
                <Icon icon={elementIcons[play.elements[0]?.[0] ?? '']} /> {name}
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
