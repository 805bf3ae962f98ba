import { describe, expect, test } from 'vitest';
import {
  improvisedDifficulty,
  spellDifficulty,
} from '../../../../src/systems/dresden-d6/engine/spell-difficulty.ts';
import { designerOf } from '../../../../src/systems/dresden-d6/kinds/design.ts';
import { spells } from '../../../../src/systems/dresden-d6/kinds/spells.ts';
import { shapeRows, usualTerm } from '../../../../src/systems/dresden-d6/notation/term.ts';
import { firstCast, startingCasters } from '../../../../src/systems/dresden-d6/play/first-cast.ts';
import { designerLink, FRESH, spellOf } from '../../../../src/systems/dresden-d6/ui/screen/idea.ts';
import { SIDES } from '../../../../src/systems/dresden-d6/ui/screen/panels.ts';
import { rulesetFrom } from '../../../../src/rules/ruleset.ts';
import { builtInCompendium, checkFiles, rulesetOf } from '../../../support/content.ts';
import { designed } from '../../../support/designs.ts';

const ruleset = rulesetOf('dresden-d6');
const entriesIn = ({ entries }) => entries.filter(({ system }) => system === 'dresden-d6');
const bookIn = ({ books }) => books.find(({ system }) => system === 'dresden-d6');

describe('the first cast', () => {
  const entries = entriesIn(builtInCompendium());

  test('is a ready-made caster’s', () => {
    const { wizard, attempt } = firstCast(entries, ruleset);
    expect(wizard.name).toBe('Wren Okafor');
    // 5 + 9 for the dice + 15 for the area + 7 for a minute, less gestures 10 and material 15.
    expect(attempt).toMatchObject({ pool: { dice: 4, pips: 1 }, difficulty: 11, mojo: 4 });
  });

  test('is followed by casters who can cast, before any who cannot', () => {
    const canCast = startingCasters(entries, ruleset).map(({ data }) => data.spells.length > 0);
    expect(canCast[0]).toBe(true);
    expect(canCast).toEqual(canCast.toSorted((one, other) => other - one));
  });

  test('needs nothing but the rulebook', () => {
    const printed = entries.filter(({ source }) => source === 'rulebook');
    const { character, spell, wizard, attempt } = firstCast(printed, ruleset);
    expect([character, spell.name, wizard.pool]).toEqual([undefined, 'Fuego!', 14]);
    expect(attempt).toMatchObject({ pool: { dice: 6, pips: 0 }, difficulty: 14, mojo: 5 });
  });

  test.each([
    ['a dearer material', -12, 'Instant Fog', 14],
    ['a spell that its caster can no longer afford', 30, 'Fuego!', 14],
  ])('follows house rules to %s', (_case, value, name, difficulty) => {
    const { compendium } = checkFiles({
      'dresden-d6/tables/components.yaml': `rows:\n  - { id: material, value: ${value} }\n`,
    });
    const { spell, attempt } = firstCast(entriesIn(compendium), rulesetFrom(bookIn(compendium)));
    expect([spell.name, attempt.difficulty]).toEqual([name, difficulty]);
  });
});

describe('the game master’s screen', () => {
  const price = (idea, isUnskilled = false) =>
    improvisedDifficulty(spellOf({ ...FRESH, ...idea }, ruleset), isUnskilled, ruleset).total;

  test('prices Levi’s Cone of Frost as the book does, at once and for three rounds', () => {
    const frost = { dice: 6, form: { id: 'cone' }, components: ['vocal', 'focus'] };
    expect([price(frost), price({ ...frost, span: 'rounds', count: 3 })]).toEqual([8, 17]);
  });

  test('adds a missing skill after the floor', () => {
    const trifle = { dice: 1, components: ['material'] };
    expect([price(trifle), price(trifle, true)]).toEqual([5, 10]);
  });

  test('hands the designer the same spell, whatever its shape or shield', () => {
    for (const row of [...shapeRows(ruleset), ...Object.values(ruleset.charts.shields)]) {
      const idea = {
        form: usualTerm(row),
        band: 'ten-km',
        span: 'hours',
        components: ['focus'],
        modifier: -3,
      };
      const link = designerLink(spellOf({ ...FRESH, ...idea }, ruleset), ruleset);
      const { errors, design } = designed(designerOf(spells), link.split('?')[1]!);
      expect(errors, link).toEqual({});
      expect(spellDifficulty(design, { tables: ruleset }).total, link).toBe(price(idea));
    }
  });

  test('names only charts and rulings that exist', () => {
    const { tables, rulings } = bookIn(builtInCompendium());
    const panels = SIDES.flatMap((side) => side.panels);
    expect(Object.keys(tables)).toEqual(expect.arrayContaining(panels.flatMap(({ charts }) => charts)));
    expect(rulings.map(({ id }) => id)).toEqual(
      expect.arrayContaining(panels.flatMap((each) => each.rulings ?? [])),
    );
  });
});
