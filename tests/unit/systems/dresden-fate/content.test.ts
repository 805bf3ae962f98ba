import { expect, test } from 'vitest';
import { builtInCompendium, checkFiles, entryOf } from '../../../support/content.ts';

const EVOKER = 'powers: Evocation\nstart: { elements: "Fire, Air, Spirit" }\n';

const CASES: Record<string, [string, string[]]> = {
  'a +3 on a +1': [
    `${EVOKER}refinements: 2\nbought: { evocation: [fire power +3, air power +1] }`,
    ['pyramid-unsupported'],
  ],
  'a thaumaturgy bonus that would prop up an evocation one': [
    'powers: Sponsored magic\nrefinements: 2\nbought: { evocation: summer power +2, thaumaturgy: wards power +1, rotes: 1 }',
    ['pyramid-unsupported'],
  ],
  'Channeling at +2/+2': [
    'powers: Channelling\nrefinements: 2\nbought: { evocation: [fire power +2, fire control +2] }',
    ['pyramid-limit', 'pyramid-unsupported'],
  ],
  'Channeling in two elements': [
    'powers: Channeling\nrefinements: 1\nbought: { evocation: [fire power +1, air power +1] }',
    ['one-subject-only'],
  ],
  'Channeling that buys an element': [
    'powers: Channeling\nrefinements: 1\nbought: { elements: Air, rotes: 1 }',
    ['element-needs-evocation'],
  ],
  'a Ritual of crafting': ['powers: Ritual\nstart: { thaumaturgy: crafting strength +1 }', ['banned-power']],
  'a banned power': [`${EVOKER}other-powers: ["power: spell", The Sight, Soulfire]`, ['banned-power']],
  'a bonus in an unknown element': [
    `${EVOKER}refinements: 1\nbought: { evocation: water power +1, rotes: 1 }`,
    ['unknown-element'],
  ],
  'an element bought twice': [
    `${EVOKER}refinements: 1\nbought: { elements: fire, rotes: 1 }`,
    ['element-twice'],
  ],
  'a bonus without its power': [
    `${EVOKER}refinements: 1\nbought: { thaumaturgy: wards power +1, rotes: 1 }`,
    ['power-missing'],
  ],
  'no spellcasting power': ['powers: none', ['power-missing']],
  'three points from one Refinement': [
    `${EVOKER}refinements: 1\nbought: { focus-slots: 3 }`,
    ['points-overspent'],
  ],
  'a point left over': [`${EVOKER}refinements: 1\nbought: { focus-slots: 1 }`, ['points-unspent']],
  'a specialization on an Item of Power': [
    `${EVOKER}items-of-power: { name: Staff, refinements: 1, focus-slots: 1, evocation: fire power +1 }`,
    ['item-slots-only'],
  ],
  'an item’s point spent on the caster': [
    `${EVOKER}bought: { focus-slots: 1 }\nitems-of-power: { name: Staff, refinements: 1, focus-slots: 1 }`,
    ['points-overspent', 'points-unspent'],
  ],
  'Sponsored magic at the published cost': [
    'powers: Sponsored magic\nsponsored-cost: -4',
    ['sponsored-cost-mismatch'],
  ],
  'Sponsored magic with a discount': ['powers: Sponsored magic\nsponsored-cost: -4\nsponsor-discount: 1', []],
  'a discount without a sponsor': [`${EVOKER}sponsor-discount: 1`, ['power-missing']],
  'more rotes than Lore': [`${EVOKER}rotes: 5`, ['rotes-mismatch']],
};

const fileOf = (name: string) => `dresden-fate/casters/case-${Object.keys(CASES).indexOf(name)}.yaml`;
const { diagnostics } = checkFiles(
  Object.fromEntries(
    Object.entries(CASES).map(([name, [text]]) => [fileOf(name), `name: ${name}\nlore: 4\n${text}\n`]),
  ),
);

test.each(Object.entries(CASES))('a caster with %s gets its findings', (name, [, codes]) => {
  const found = diagnostics.filter(({ file }) => file === fileOf(name));
  expect(found.map(({ code }) => code).sort()).toEqual(codes);
});

test('overspending shows the sum and says how many Refinements it needs', () => {
  expect(diagnostics.find(({ file }) => file === fileOf('three points from one Refinement'))).toMatchObject({
    severity: 'error',
    line: 5,
    message: expect.stringContaining('spends 3 points but has only 2'),
    hint: expect.stringContaining('Take 2 Refinements'),
  });
});

test('the fire evoker spends 6 points and ends with 5 rotes and 3 slots', () => {
  const { checks } = entryOf('dresden-fate/casters/fire-evoker');
  expect(checks.map(({ key, effective }) => [key, effective])).toEqual([
    ['points-spent', 6],
    ['rotes', 5],
    ['focus-slots', 3],
  ]);
});

test('the 41 house rules fall under the source’s eight headings and have lost 13 links', () => {
  const rules = builtInCompendium()
    .entries.filter(
      ({ system, kind, source }) =>
        system === 'dresden-fate' && kind === 'house-rules' && source === 'rulebook',
    )
    .map(({ data }) => data as unknown as { topic: string; 'lost-links': string[] });
  const counts: Record<string, number> = {};
  for (const { topic } of rules) counts[topic] = (counts[topic] ?? 0) + 1;
  expect(counts).toEqual({
    General: 10,
    Lawbreaking: 4,
    Evocation: 4,
    Thaumaturgy: 5,
    Crafting: 8,
    'Sponsored magic': 4,
    Evothaum: 4,
    Maneuvers: 2,
  });
  expect(rules.flatMap((rule) => rule['lost-links'])).toHaveLength(13);
});
