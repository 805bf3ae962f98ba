import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { checkContent } from '../../../src/compiler/compile-site.ts';
import { effectiveOf } from '../../../src/model/figure.ts';
import { contentFiles } from '../../support/runecraft.ts';

/** Checks a game of one kind. Gives each entry's figures, or the codes of its errors where it has any. */
function play(kind: object, charts: Record<string, object[]>, entries: object[]) {
  const files = [
    ['system', { name: 'Game' }],
    ['kinds/spells', { name: 'Spell', ...kind }],
    ...Object.entries(charts).map(([id, rows]) => [`tables/${id}`, { rows }] as const),
    ...entries.map((fields, at) => [`spells/s${at}`, { name: `S${at}`, ...fields }] as const),
  ] as const;
  const texts = files.map(([path, data]) => [
    `game/${path}.yaml`,
    stringify(data, { aliasDuplicateObjects: false }),
  ]);
  const { compendium, diagnostics } = checkContent(contentFiles(Object.fromEntries(texts)), []);
  expect(diagnostics.filter(({ file }) => !file.startsWith('game/spells/'))).toEqual([]);
  return entries.map((_, at) => {
    const codes = diagnostics
      .filter(({ file }) => file === `game/spells/s${at}.yaml`)
      .map(({ code }) => code);
    const { checks } = compendium.entries.find(({ slug }) => slug === `s${at}`)!;
    for (const { derivation, effective } of checks)
      expect(derivation.steps.reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(effective!, 5);
    const figures = Object.keys((kind as { figures: object }).figures);
    return codes.length > 0 ? codes : figures.map((id) => effectiveOf(checks, id));
  });
}

const number = { type: 'number', optional: true };

test('a chart of measures that grows by tens, and a total halved and rounded up', () => {
  const measures = [1, 10, 100, 1000].map((most, at) => ({ id: `to-${most}`, 'up-to': most, value: 5 * at }));
  const kind = {
    fields: { range: { ...number, unit: 'm' }, weight: { ...number, unit: 'kg' } },
    figures: {
      difficulty: [
        { band: 'measures', of: 'range', cell: 'value' },
        { band: 'measures', of: 'weight', cell: 'value' },
        { divide: 2, round: 'up' },
      ],
    },
  };
  const entries = [{ range: 10 }, { range: 10.5 }, { range: 100, weight: 1000 }, { weight: 1001 }];
  expect(play(kind, { measures }, entries)).toEqual([[3], [5], [13], ['past-last-band']]);
});

test('a ladder of uneven levels climbed by steps, with a minimum that holds only for rituals', () => {
  const ladder = [1, 2, 3, 4, 5, 10, 15, 20, 25].map((level, at) => ({ id: level, 'up-to': at + 1, level }));
  const kind = {
    fields: { base: number, steps: number, ritual: { type: 'flag' } },
    figures: {
      rung: [{ field: 'base' }, { field: 'steps' }],
      level: [
        { band: 'ladder', of: 'rung', cell: 'level' },
        { 'at-least': 20, when: 'ritual' },
      ],
    },
  };
  const entries = [
    { base: 3, steps: 1 },
    { base: 3, steps: 4 },
    { base: 3, ritual: true },
    { base: 9, ritual: true },
  ];
  expect(play(kind, { ladder }, entries)).toEqual([
    [4, 4],
    [7, 15],
    [3, 20],
    [9, 25],
  ]);
});

test('so much for each target, from a budget that may not be overspent', () => {
  const kind = {
    fields: { budget: number, targets: number },
    figures: { spent: [{ field: 'targets', times: 'prices#target' }] },
    limits: [{ figure: 'spent', 'at-most': 'budget' }],
  };
  const entries = [
    { budget: 6, targets: 2 },
    { budget: 5, targets: 2 },
  ];
  expect(play(kind, { prices: [{ id: 'target', value: 3 }] }, entries)).toEqual([[6], ['spent-limit']]);
});

test('rounding is not thrown off by binary fractions', () => {
  const kind = {
    fields: { dice: number },
    figures: { cost: [{ field: 'dice' }, { multiply: 1.1, round: 'up' }] },
  };
  expect(play(kind, {}, [{ dice: 100 }, { dice: 101 }])).toEqual([[110], [112]]);
});

test('an entry that divides by zero, or passes the largest figure, is an error', () => {
  const kind = {
    fields: { dice: number, helpers: number },
    figures: {
      cost: [
        { field: 'dice', times: 'dice' },
        { divide: 'helpers', round: 'down' },
      ],
    },
  };
  const entries = [{ dice: 3, helpers: 0 }, { dice: 3 }, { dice: 99_999, helpers: 1 }];
  expect(play(kind, {}, entries)).toEqual([['divide-by-zero'], [9], ['too-large']]);
});

// What follows is arithmetic apart from the engine: whole hundredths as bigints, which have no rounding errors.

type Lookup = (amount: number | string) => bigint | undefined;
const hundredths = (value: number) => BigInt(Math.round(value * 100));

function wholeQuotient(top: bigint, bottom: bigint, round: string): bigint {
  if (bottom < 0n) return wholeQuotient(-top, -bottom, round);
  const floor = (a: bigint, b: bigint) => (a - (((a % b) + b) % b)) / b;
  if (round === 'down') return floor(top, bottom);
  return round === 'up' ? -floor(-top, bottom) : floor(2n * top + bottom, 2n * bottom);
}

const whole = fc.integer({ min: -9, max: 9 });
const decimal = fc.oneof(
  whole,
  fc.integer({ min: -900, max: 900 }).map((value) => value / 100),
);
const round = fc.constantFrom('up', 'down', 'nearest');
const ROWS = ['a', 'b', 'c'];

function stepAfter(earlier: string[]) {
  const name = fc.constantFrom('dice', 'reach', ...earlier);
  const amount = fc.oneof(decimal, name, fc.constantFrom('parts#a.cost', 'parts#c.cost'));
  const times = fc.option(fc.oneof(whole, fc.constant('dice')), { nil: undefined, freq: 2 });
  const action = fc.oneof(
    fc.record({ add: amount, times }),
    fc.record({ field: fc.constantFrom('dice', 'reach'), times }),
    fc.record({ row: fc.constantFrom('school', 'extras'), cell: fc.constant('cost'), times }),
    fc.record({ band: fc.constant('bands'), of: name, cell: fc.constant('cost'), times }),
    fc.record({ divide: decimal.filter((value) => Math.abs(value) >= 0.5), round }),
    fc.record({ multiply: decimal, round }),
    fc.record({ 'at-least': amount }),
    fc.record({ 'at-most': amount }),
    ...earlier.map((figure) => fc.record({ figure: fc.constant(figure), times })),
  );
  const when = fc.option(fc.constant('ritual'), { nil: undefined, freq: 2 });
  return fc
    .tuple(action, when)
    .map(([step, flag]): Record<string, number | string | undefined> => ({ ...step, when: flag }));
}

const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined });
const game = fc.record({
  figures: fc.record({
    first: fc.array(stepAfter([]), { minLength: 1, maxLength: 5 }),
    second: fc.array(stepAfter(['first']), { minLength: 1, maxLength: 4 }),
  }),
  costs: fc.tuple(decimal, decimal, decimal),
  ends: fc.uniqueArray(whole, { maxLength: 3 }).map((ends) => ends.toSorted((a, b) => a - b)),
  most: decimal,
  entries: fc.array(
    fc.record({
      dice: maybe(fc.nat(9)),
      reach: maybe(decimal.map(Math.abs)),
      school: maybe(fc.nat(2)),
      extras: fc.array(fc.tuple(fc.nat(2), fc.integer({ min: 1, max: 4 })), { maxLength: 3 }),
      ritual: fc.boolean(),
    }),
    { minLength: 4, maxLength: 4 },
  ),
});
type Game = typeof game extends fc.Arbitrary<infer Each> ? Each : never;

function byHand({ figures, costs, ends, most }: Game, entry: Game['entries'][number]) {
  const known = new Map([
    ['parts#a.cost', hundredths(costs[0])],
    ['parts#c.cost', hundredths(costs[2])],
  ]);
  for (const field of ['dice', 'reach'] as const)
    if (entry[field] !== undefined) known.set(field, hundredths(entry[field]));
  const lookUp: Lookup = (amount) => (typeof amount === 'number' ? hundredths(amount) : known.get(amount));
  const rowsOf = (field: unknown) =>
    field === 'extras' ? entry.extras : entry.school === undefined ? [] : [[entry.school, 1]];
  const totals = Object.entries(figures).map(([id, steps]) => {
    let total = 0n;
    for (const { when, times = 1, round: how = '', cell: _, ...step } of steps) {
      const value = step.row
        ? 0n
        : lookUp(step.of ?? Object.values(step).find((each) => each !== undefined)!);
      if ((when && !entry.ritual) || value === undefined) continue;
      const factor = (lookUp(times) ?? 0n) / 100n;
      if ('divide' in step) total = 100n * wholeQuotient(total, value, String(how));
      else if ('multiply' in step) total = 100n * wholeQuotient(total * value, 10_000n, String(how));
      else if ('at-least' in step) total = total < value ? value : total;
      else if ('at-most' in step) total = total > value ? value : total;
      else if (step.band)
        total += factor * 700n * BigInt(ends.filter((end) => hundredths(end) < value).length);
      else if (!step.row) total += factor * value;
      for (const [row = 0, count = 0] of step.row ? rowsOf(step.row) : [])
        total += factor * BigInt(count) * hundredths(costs[row]!);
    }
    known.set(id, total);
    return total;
  });
  return entry.ritual && totals[1]! > hundredths(most)
    ? ['second-limit']
    : totals.map((total) => Number(total) / 100);
}

test('random declarations give the figures that exact arithmetic gives', async () => {
  const property = fc.property(game, (made) => {
    const kind = {
      fields: {
        dice: number,
        reach: { ...number, unit: 'm' },
        school: { type: 'choice', chart: 'parts', optional: true },
        extras: { type: 'choices', chart: 'parts', optional: true },
        ritual: { type: 'flag' },
      },
      figures: { first: made.figures.first, second: made.figures.second },
      limits: [{ figure: 'second', 'at-most': made.most, when: 'ritual' }],
    };
    const charts = {
      parts: ROWS.map((id, at) => ({ id, cost: made.costs[at] })),
      bands: [...made.ends, undefined].map((end, at) => ({ id: `band-${at}`, 'up-to': end, cost: 7 * at })),
    };
    const entries = made.entries.map(({ school, extras, ...rest }) => ({
      ...rest,
      school: school === undefined ? undefined : ROWS[school],
      extras: extras.map(([row, count]) => `${ROWS[row]} ${count}`),
    }));
    expect(play(kind, charts, entries)).toEqual(made.entries.map((entry) => byHand(made, entry)));
  });
  await fc.assert(property, { seed: 21, numRuns: 60 });
});
