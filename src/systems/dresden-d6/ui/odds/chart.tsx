import type { JSX } from 'preact';
import { chanceOf, formatChance, type WildRule } from '../../engine/odds.ts';
import { formatDice } from '../../notation/dice.ts';
import type { Band, Question } from './question.ts';

const [LEFT, RIGHT, TOP, BOTTOM] = [36, 354, 10, 196];
const TICK_STEPS = [5, 10, 20, 50, 100];
const MOST_TICKS = 9;

interface Props {
  question: Question;
  difficulties: number[];
  bands: Band[];
}

export function OddsChart({ question: { dice, difficulty, wild }, difficulties, bands }: Props): JSX.Element {
  const first = difficulties[0] ?? 1;
  const last = first + difficulties.length - 1;
  const x = (at: number): number => LEFT + ((at - first + 0.5) / difficulties.length) * (RIGHT - LEFT);
  const y = (chance: number): number => BOTTOM - chance * (BOTTOM - TOP);
  const curve = (rule: WildRule): string =>
    difficulties.map((at) => `${x(at).toFixed(1)},${y(chanceOf(dice, at, rule)).toFixed(1)}`).join(' ');
  const other = wild === 'cancel' ? 'complication' : 'cancel';
  const step = TICK_STEPS.find((each) => difficulties.length / each <= MOST_TICKS) ?? last;
  const chance = chanceOf(dice, difficulty, wild);
  const summary = `Chance against difficulty on ${formatDice(dice)}: ${formatChance(chance)} at ${difficulty}. The table below has every figure.`;

  return (
    <figure class="odds-chart">
      <svg viewBox="0 0 360 230" role="img" aria-label={summary}>
        {bands.map(({ id, label, least, most = last }, index) => {
          const [from, to] = [x(Math.max(least, first) - 0.5), x(Math.min(most, last) + 0.5)];
          return (
            most >= first && (
              <g key={id}>
                <rect
                  class={index % 2 ? 'band' : 'band shaded'}
                  x={from}
                  y={TOP}
                  width={to - from}
                  height={BOTTOM - TOP}
                />
                <text transform={`translate(${from + 12} ${BOTTOM - 12}) rotate(-90)`}>{label}</text>
              </g>
            )
          );
        })}
        {[0, 0.25, 0.5, 0.75, 1].map((level) => (
          <g key={level}>
            <path class="rule" d={`M${LEFT} ${y(level)}H${RIGHT}`} />
            <text x={LEFT - 5} y={y(level) + 4} text-anchor="end">
              {level * 100}%
            </text>
          </g>
        ))}
        {difficulties
          .filter((at) => at % step === 0)
          .map((at) => (
            <text key={at} x={x(at)} y={BOTTOM + 15} text-anchor="middle">
              {at}
            </text>
          ))}
        <text x={(LEFT + RIGHT) / 2} y={BOTTOM + 30} text-anchor="middle">
          Difficulty
        </text>
        <polyline class="other" points={curve(other)} />
        <polyline points={curve(wild)} />
        {difficulty >= first && difficulty <= last && (
          <>
            <path class="mark" d={`M${x(difficulty)} ${BOTTOM}V${y(chance)}`} />
            <circle cx={x(difficulty)} cy={y(chance)} r="4.5" />
          </>
        )}
      </svg>
      <figcaption class="small">
        Solid line: {wild}. Dashed line: {other}.
      </figcaption>
    </figure>
  );
}
