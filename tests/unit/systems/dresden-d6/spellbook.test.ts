/** What the spellbook promises. Every count is a lower bound, so that a contributed entry breaks none. */
import { expect, test } from 'vitest';
import { chanceOf } from '../../../../src/systems/dresden-d6/engine/odds.ts';
import { ADDED_ENTRIES } from '../../../support/added-entries.ts';
import { builtInCompendium } from '../../../support/content.ts';

const ELEMENTS = ['Air', 'Earth', 'Fire', 'Water', 'Spirit', 'Wood', 'Metal'];
const SKILLS = ['Evocation', 'Alteration', 'Divination', 'Conjuration/Summoning', 'Enchantment', 'Wards'];
const SIZE = 120;

/** Without the entries that the tests add, which would pad the counts. */
const ours = (kind) =>
  builtInCompendium().entries.filter(
    ({ id, source }) =>
      id.startsWith(`dresden-d6/${kind}/`) && source === 'ours' && !(`${id}.yaml` in ADDED_ENTRIES),
  );

const cantrips = ours('spells').filter(({ data }) => data.cantrip);

/** The spells that count: priced by the engine alone, and of one element or two. */
const spells = ours('spells').filter(
  ({ data, checks, view }) =>
    !data.cantrip &&
    checks.every(({ printed, computed }) => printed === null && computed !== null) &&
    view.facets.element.length <= 2,
);

/** The chance for 5D and no bonus dice, not even a focus item's. */
const chanceWith5D = (difficulty) => chanceOf({ dice: 5, pips: 0 }, difficulty);

test('there are 120 spells besides cantrips, with no printed figure and at most two elements', () => {
  expect(spells.length).toBeGreaterThanOrEqual(SIZE);
});

test.each(ELEMENTS)('%s has three spells for each of the six skills', (element) => {
  const inCell = (skill) =>
    spells.filter(({ view: { facets } }) => facets.element.includes(element) && facets.skill.includes(skill));
  expect(SKILLS.filter((skill) => inCell(skill).length < 3)).toEqual([]);
});

test('there are a dozen each of cantrips, potions and enchanted items', () => {
  expect(cantrips.length).toBeGreaterThanOrEqual(12);
  expect(ours('potions').length).toBeGreaterThanOrEqual(12);
  expect(ours('enchanted-items').length).toBeGreaterThanOrEqual(12);
});

test('every element has a focus item', () => {
  const attuned = ours('focus-items').flatMap(({ view }) => view.facets.element);
  expect(attuned).toEqual(expect.arrayContaining(ELEMENTS));
});

test('a caster with 5D and no focus casts a third of the 120 three times in four', () => {
  const easy = spells.filter(({ checks }) =>
    checks.every(({ field, effective }) => field !== 'difficulty' || chanceWith5D(effective) >= 0.75),
  );
  expect(easy.length).toBeGreaterThanOrEqual(SIZE / 3);
});

test('some spells are hopeless for that caster alone, and a fair try with their helpers', () => {
  const needHelpers = spells.filter(({ checks }) => {
    const { derivation, effective } = checks.find(({ key }) => key === 'difficulty');
    const help = derivation.steps
      .filter(({ rule }) => /#(chanters|dancers|formation|laying-on-of-hands|simple-drama)$/.test(rule))
      .reduce((sum, { value }) => sum - value, 0);
    return chanceWith5D(effective) >= 0.25 && chanceWith5D(effective + help) < 0.01;
  });
  expect(needHelpers.length).toBeGreaterThanOrEqual(6);
});
