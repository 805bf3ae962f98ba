/** A roll's chance at one difficulty, and at every other as a drawing and as tables. */
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../../../components/kit/button.tsx';
import { Fold, NumberField, TextField } from '../../../../components/kit/controls.tsx';
import { Notice, Totals } from '../../../../components/kit/results.tsx';
import { useInputs } from '../../../../components/kit/state.ts';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import { RuleLink, RulingLink } from '../../../../components/links.tsx';
import { optionReader } from '../../../../model/fields/readers.ts';
import type { Ruleset } from '../../charts.ts';
import { chanceOf, cleanChance, formatChance, wildRuleOf } from '../../engine/odds.ts';
import { formatDice, WILD_RULES, type Dice, type WildRule } from '../../notation/dice-and-skills.ts';
import { readPool } from '../../notation/dice.ts';
import { WildRuleField } from '../wild-rule.tsx';
import '../odds/odds.css';

interface Question {
  dice: Dice;
  difficulty: number;
  wild: WildRule;
  /** The named difficulties. */
  bands: { id: string; label: string; least: number; most?: number }[];
}

const NEGLIGIBLE = 0.001;
const FEWEST_SHOWN = 36;

/** The difficulties worth showing: every named band for a small pool, and for a large one, where the odds fall. */
function difficultiesFor(dice: Dice): number[] {
  let first = 1;
  while (chanceOf(dice, first + 1, 'cancel') > 1 - NEGLIGIBLE) first += 1;
  let last = Math.max(first, FEWEST_SHOWN);
  while (chanceOf(dice, last) > NEGLIGIBLE) last += 1;
  if (first < FEWEST_SHOWN) first = 1;
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

const [LEFT, RIGHT, TOP, BOTTOM] = [36, 354, 10, 196];
const TICK_STEPS = [5, 10, 20, 50, 100];
const MOST_TICKS = 9;

function OddsChart({ dice, difficulty, wild, bands }: Question): JSX.Element {
  const difficulties = difficultiesFor(dice);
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
          const shade = index % 2 ? 'band' : 'band shaded';
          return (
            most >= first && (
              <g key={id}>
                <rect class={shade} x={from} y={TOP} width={to - from} height={BOTTOM - TOP} />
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

function ChanceTable({ id, table }: { id: string; table: ComponentChildren[][] }): JSX.Element {
  const [headings = [], ...rows] = table;
  return (
    <table id={id}>
      <thead>
        <tr>
          {headings.map((heading, at) => (
            <th key={at} scope="col" class={at > 0 ? 'figures' : undefined} children={heading} />
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{heading}</th>
            {cells.map((cell, at) => (
              <td key={at} class="figures" children={cell} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function BandTable({ dice, wild, bands }: Question): JSX.Element {
  const chance = (difficulty: number): string => formatChance(chanceOf(dice, difficulty, wild));
  const rows = bands.map(({ id, label, least, most }) => [
    <>
      <RuleLink to={`tables/difficulty-bands#${id}`}>{label}</RuleLink>{' '}
      <small>{most ? `${least}–${most}` : `${least}+`}</small>
    </>,
    chance(least),
    most ? chance(most) : 'less',
  ]);
  return (
    <figure class="chart">
      <figcaption>
        Named difficulties <RulingLink id="E16" />
      </figcaption>
      <div class="scrolls">
        <ChanceTable id="bands" table={[['Name', 'Its easiest', 'Its hardest'], ...rows]} />
      </div>
    </figure>
  );
}

function FullTable({ dice }: Question): JSX.Element {
  const rows = difficultiesFor(dice).map((at) => [
    at,
    formatChance(chanceOf(dice, at)),
    formatChance(chanceOf(dice, at, 'cancel')),
    formatChance(cleanChance(dice, at)),
  ]);
  return (
    <div class="chart">
      <div class="scrolls" tabIndex={0} role="group" aria-label="Chance at each difficulty">
        <ChanceTable
          id="every-difficulty"
          table={[['Difficulty', 'Complication', 'Cancel', 'With no 1'], ...rows]}
        />
      </div>
    </div>
  );
}

function Odds({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const { input, number, query, write } = useInputs();
  const dice = input('dice', 'Dice', readPool, { dice: 4, pips: 0 });
  const difficulty = number('difficulty', 'Difficulty', { max: 9999 }, 15);
  const asked = input('wild', 'Wild Die', optionReader(WILD_RULES), 'complication');
  const wild = wildRuleOf(ruleset, undefined) ?? asked.value;
  const bands = Object.values(ruleset.charts['difficulty-bands']);
  const question = { dice: dice.value, difficulty: difficulty.value, wild, bands };
  const isRead = ![dice, difficulty, asked].some(({ error }) => error);
  const shown = (chance: number): string => (isRead ? formatChance(chance) : '—');
  const totals = [
    { label: 'Chance of success', id: 'chance', value: shown(chanceOf(dice.value, difficulty.value, wild)) },
    {
      label: 'With no Wild Die 1',
      id: 'clean-chance',
      value: shown(cleanChance(dice.value, difficulty.value)),
    },
  ];
  return (
    <div class="columns odds">
      <div>
        <div class="panel">
          <Totals totals={totals} />
          <div class="fields">
            <TextField
              {...dice}
              value={query.get('dice') ?? '4D'}
              onChange={(text) => write('dice', text)}
              placeholder="4D"
              hint="Such as 4D+2"
              maxLength={12}
            />
            <NumberField
              {...difficulty}
              hint={bands.findLast(({ least }) => least <= difficulty.value)?.label}
            />
            <WildRuleField ruleset={ruleset} value={wild} onChange={asked.onChange} />
          </div>
          {asked.error && (
            <Notice tone="error">
              <p>The link’s Wild Die rule cannot be read. {asked.error}</p>
              <Button onClick={() => asked.onChange(wild)}>Use the usual rule</Button>
            </Notice>
          )}
        </div>
        {isRead && <OddsChart {...question} />}
      </div>
      {isRead && (
        <div>
          <BandTable {...question} />
          <Fold summary="The chart as a table">
            <FullTable {...question} />
          </Fold>
        </div>
      )}
    </div>
  );
}

export default asTool(Odds, { live: true });
