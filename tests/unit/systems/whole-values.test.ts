import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compileEntry } from '../../../src/compiler/compile-entry.ts';
import { ReadError, tryRead } from '../../../src/model/fields/read-error.ts';
import { readInteger } from '../../../src/model/fields/readers.ts';
import { spells } from '../../../src/systems/dresden-d6/kinds/spells.ts';
import { readPasted } from '../../../src/systems/dresden-d6/import/pasted.ts';
import {
  COMPONENTS,
  formatComponent,
  readComponent,
} from '../../../src/systems/dresden-d6/notation/component.ts';
import { readDice } from '../../../src/systems/dresden-d6/notation/dice.ts';
import { readDuration } from '../../../src/systems/dresden-d6/notation/duration.ts';
import { readModifier } from '../../../src/systems/dresden-d6/notation/modifier.ts';
import { readRange } from '../../../src/systems/dresden-d6/notation/range.ts';
import { readTerm, shapeRows } from '../../../src/systems/dresden-d6/notation/term.ts';
import { readBonus } from '../../../src/systems/dresden-fate/schemas.ts';
import { readCard } from '../../../src/systems/spellchamy/engine/cards.ts';
import { readPool } from '../../../src/systems/spellchamy/engine/dice.ts';
import { readSkill } from '../../../src/systems/witchgates/schemas.ts';
import { readDamage } from '../../../src/systems/witchgates/schemas.ts';
import { rulesetOf } from '../../support/content.ts';

const ruleset = rulesetOf('dresden-d6');
const shapes = shapeRows(ruleset);
const SEEDED = { seed: 10, numRuns: 200 };
const small = fc.integer({ min: 3, max: 12 });

const isRefused = (read: () => unknown) => tryRead(read) instanceof ReadError;

const READERS: [string, (typed: string) => unknown, (count: number) => string][] = [
  ['a number', readInteger, String],
  ['dice', readDice, (count) => `${count}D+1`],
  ['a duration', (typed) => readDuration(typed, ruleset), (count) => `${count} rounds`],
  ['a range', (typed) => readRange(typed, ruleset), (count) => `${count}"`],
  ['a distance', (typed) => readRange(typed, ruleset), (count) => `${count} km`],
  ['an area', (typed) => readTerm(typed, shapes), (count) => `area ${count}`],
  ['a wall', (typed) => readTerm(typed, shapes), (count) => `wall ${count}x2`],
  ['a modifier', readModifier, (count) => `+${count}`],
  ['a specialization', (typed) => readBonus(typed, 'evocation'), (count) => `fire power +${count}`],
  ['a pool', readPool, (count) => `${count % 5 || 1}d6`],
  ['a card', readCard, (count) => `${(count % 8) + 2} of clubs`],
  ['a skill', readSkill, (count) => `Climb ${count}`],
  ['damage', readDamage, (count) => `1|${count}`],
];

describe.each(READERS)('the reader of %s', (name, read, write) => {
  test('takes a clean value without a word', async () => {
    await fc.assert(
      fc.asyncProperty(small, (count) => !isRefused(() => read(write(count)))),
      SEEDED,
    );
  });

  test('never takes one of two values in silence', async () => {
    const joins = fc.constantFrom(' ', ' and ', ' or ', ' + ', ', ', ' / ');
    await fc.assert(
      fc.asyncProperty(small, joins, small, (one, join, other) =>
        isRefused(() => read(write(one) + join + write(other))),
      ),
      SEEDED,
    );
  });

  test.each(['²', '⁴', '₂', '⅓', '①'])('never takes %s for a digit in silence', (mark) => {
    expect(isRefused(() => read(write(6).replace(/\d/, `$&${mark}`)))).toBe(true);
  });

  // A modifier's words are its reason, and a skill's are its name.
  test.skipIf(['a modifier', 'a skill'].includes(name))(
    'never drops a unit or a remark in silence',
    async () => {
      const rests = fc.constantFrom(' feet', ' (metres)', ' (doubled)', '%', ' each', ' or so', '½', '.5');
      await fc.assert(
        fc.asyncProperty(small, rests, (count, rest) => isRefused(() => read(write(count) + rest))),
        SEEDED,
      );
    },
  );
});

const compiled = (lines: string) =>
  compileEntry(`name: A\nskill: Evocation\ndice: 10D\neffect: x\n${lines}`, 'dresden-d6/spells/a.yaml', {
    kind: spells,
    ruleset,
  });

// With nothing else the spell is 5 + 10 × 3 = 35.
test.each([
  ['duration: 30 seconds', 3],
  ['duration: 31 secs', 6],
  ['duration: 1 week', 7 * 14],
  ['duration: twelve hours', 12 * 11],
  ['duration: Twenty-four hours', 24 * 11],
  ['duration: n/a', 0],
  ['range: Line of sight', 2],
  ['range: Personal', 0],
  ['range: 1 mile', 7],
  ['range: ten miles', 10],
  ['range: fifteen inches', 5],
  ['range: 20 meters out of sight', 5],
  ['range: 1,000 km', 10],
  ['ritual: 2 hours', -18],
  ['ritual: 30 minutes', 0],
  ['ritual: 90 minutes and simple altar', -28],
  ['shape: area twelve', 36],
  ['shape: 6 long and 2 high wall and cone', 5 + 6 + 6 + 5],
  ['gm-modifier: +5 for 3 wounds', 5],
  ['focus: None needed', 0],
  ['vocal: silent', 0],
  ['focus: the magic circle', 0],
  ['vocal: yes; No more!', -5],
  ['focus: No-dachi', -15],
  ['material: A well-kept rose', -15],
])('%j adds %i', (line, change) => {
  const { figures, diagnostics } = compiled(line);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(figures[0].derivation.total).toBe(35 + change);
});

test.each([
  ...[
    'vocal: cast silently',
    'vocal: Does not speak',
    'vocal: noen',
    'vocal: none (silent)',
    'vocal: No more!',
  ],
  ...[
    'vocal: spoken in her head',
    'vocal: He glares without a word',
    'gestures: hands-free',
    'gestures: tbd',
  ],
  ...['gestures: She need not move', 'focus: barehanded', 'focus: no wand', 'focus: a circle on a chain'],
  ...['material: A candle (not consumed)', 'material: Yes, a reusable lens', 'material: A coin, kept'],
  ...[
    'duration: 1 min per die of skill',
    'duration: 1 month',
    "range: 30'",
    'range: 1.000 km',
    'shape: dome 4 wide',
  ],
  ...['ritual: chanters (3)', 'ritual: [simple altar, complex altar]'],
])('%j is an error that says what to write', (line) => {
  expect(compiled(line).diagnostics).toMatchObject([
    { severity: 'error', hint: expect.stringMatching(/^(Write|Give|Keep|Correct) /) },
  ]);
});

test.each(['focus-items/lost', 'dresden-d6/Focus Items/Lost.yaml'])(
  'a focus given as %j is a link',
  (typed) => {
    expect(compiled(`focus: ${typed}`).diagnostics).toMatchObject([
      { code: 'dangling-link', actual: 'focus-items/lost' },
    ]);
  },
);

test('a component’s words stand beside its discount', () => {
  const { steps } = compiled('vocal: Fuego!\ngestures: yes').figures[0].derivation;
  expect(steps.slice(2)).toMatchObject([
    { label: 'vocal (Fuego!)', value: -5 },
    { label: 'gestures', value: -10 },
  ]);
});

test('a name in quotation marks is taken as it stands', () => {
  expect(readSkill('“Sentinel Mk 2” 4')).toEqual({ name: 'Sentinel Mk 2', level: 4 });
  expect(readBonus('"Mind control" power +1', 'evocation')).toEqual({
    subject: 'Mind control',
    kind: 'power',
    value: 1,
  });
});

test.each(['5 and a half', '5 or more', '5 thousand', '5 minus two', '5 ⅓', '5 ± 2', '5 doubled', '5 .5'])(
  'the modifier %j is not taken for 5 in silence',
  (typed) => expect(isRefused(() => readModifier(typed))).toBe(true),
);

test.each(['+5 for half a day', '+5 to one target of two', '+5 half asleep', '-3 and welcome'])(
  'the modifier %j is a number and its reason',
  (typed) => expect(isRefused(() => readModifier(typed))).toBe(false),
);

test.each(['area .5', '❌ area 4', '~~cone~~', 'cone 🚫', '<large beam', 'large? beam', 'area ≈4', 'c̶o̶n̶e̶'])(
  'the shape %j is not priced in silence',
  (typed) => expect(isRefused(() => readTerm(typed, shapes))).toBe(true),
);

describe('a component', () => {
  const ids = fc.constantFrom(...COMPONENTS);

  test.each([
    ...['nein', 'Nein!', 'kein Fokus', 'aucun', 'pas de focus', 'Não', 'ninguno', 'Hayır'],
    ...['нет', 'не требуется', 'Όχι', 'नहीं', 'なし', '没有', '없음', '~~staff~~', '❌ staff'],
  ])('%j is refused, and can be confirmed', (typed) => {
    for (const id of COMPONENTS) {
      expect(() => readComponent(typed, id)).toThrow('seems to say that');
      expect(readComponent(`yes; ${typed}`, id)).toEqual({ used: true, text: typed });
    }
  });

  test.each(['non', '⛔', '👎'])('%j earns no discount', (typed) => {
    expect(readComponent(typed, 'focus')).toBeUndefined();
  });

  test.each(['Non serviam', 'Посох', 'Nee-san’s fan', 'Neinhorn'])('%j is a thing', (typed) => {
    expect(readComponent(typed)).toEqual({ used: true, text: typed });
  });

  test('that says no earns no discount, however it is typed', async () => {
    const denials = fc.constantFrom(
      ...`none needed, not required, no focus, nil, n/a, N.A., nope, 0, without, --, —, optional, ?, tbd, nothing,
      none at all, not applicable, doesn't need one, no gestures necessary, unnecessary, w/o`.split(/,\s+/),
    );
    const tails = fc.constantFrom('', '.', '?', ' (silent)', ', he just glares');
    await fc.assert(
      fc.asyncProperty(fc.mixedCase(denials), tails, ids, (denial, tail, id) => {
        fc.pre(/\w/.test(denial) || tail.length < 2);
        fc.pre(!/optional|tbd/i.test(denial) || tail.length < 2);
        expect(tryRead(() => readComponent(denial + tail, id))?.used).not.toBe(true);
      }),
      { ...SEEDED, numRuns: 600 },
    );
  });

  test('is written so that it is read back the same', async () => {
    const words = fc.constantFrom(
      'No',
      'more!',
      'none',
      'yes',
      'nil',
      'staff',
      'not',
      'needed',
      'Fuego,',
      'tbd',
    );
    await fc.assert(
      fc.asyncProperty(fc.array(words, { minLength: 1, maxLength: 4 }), ids, (parts, id) => {
        const component = { used: true, text: parts.join(' ') };
        fc.pre(component.text !== 'yes');
        expect(readComponent(formatComponent(component, id), id)).toEqual(component);
      }),
      SEEDED,
    );
  });
});

test('a wall has the length and height that its words give, in either order', async () => {
  const [long, high] = [
    fc.constantFrom(' long', ' wide', '" long', ''),
    fc.constantFrom(' high', ' tall', '" high'),
  ];
  await fc.assert(
    fc.asyncProperty(
      small,
      small,
      long,
      high,
      fc.boolean(),
      (size, height, ofSize, ofHeight, isHeightFirst) => {
        const parts = [`${size}${ofSize}`, `${height}${ofHeight}`];
        const typed = `wall ${(isHeightFirst ? parts.reverse() : parts).join(' x ')}`;
        expect(readTerm(typed, shapes)).toEqual({ id: 'wall', size, height });
      },
    ),
    SEEDED,
  );
});

test('the designer does not turn pasted feet into inches', () => {
  const { query, remarks } = readPasted("Zap\nSkill: Evocation\nDice: 6D\nRange: 30'", 'spells', ruleset);
  expect(query?.get('range')).toBe("30'");
  expect(remarks.join()).toContain('feet');
});
