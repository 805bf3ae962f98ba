import { describe, expect, test } from 'vitest';
import { playedDerivation } from '../../../src/model/figure.ts';
import { changeChart } from '../../../src/rules/change-chart.ts';
import { rulesetFrom } from '../../../src/rules/ruleset.ts';
import { chanceOf, wildRuleOf } from '../../../src/systems/dresden-d6/engine/odds.ts';
import { readFaces, rollOf, throwPool } from '../../../src/systems/dresden-d6/engine/roll.ts';
import { attemptOf } from '../../../src/systems/dresden-d6/play/attempt.ts';
import { rest } from '../../../src/systems/dresden-d6/play/recovery.ts';
import { rollCode } from '../../../src/systems/dresden-d6/ui/page/roll-code.ts';
import { QUESTIONS } from '../../../src/systems/dresden-fate/ui/answers/questions.ts';
import { afterMove } from '../../../src/systems/scion-sorcery/play/move.ts';
import { tradeMomentum } from '../../../src/systems/scion-sorcery/play/sources-of-power.ts';
import { blankSorcerer } from '../../../src/systems/scion-sorcery/play/sorcerer.ts';
import { mishapOf } from '../../../src/systems/spellchamy/engine/casting.ts';
import { blankCaster, termsOf } from '../../../src/systems/spellchamy/play/caster.ts';
import { spendingFindings } from '../../../src/systems/witchgates/engine/potential.ts';
import { builtInCompendium, checkFiles, rulesetOf, systems } from '../../support/content.ts';
import { ursula } from '../../support/d6-journal.ts';

const options = builtInCompendium().books.flatMap((book) =>
  book.rulings.flatMap((ruling) =>
    (ruling.options ?? []).map((option) => ({ name: `${ruling.id} ${option.id}`, book, option })),
  ),
);

/** A system and its rules under an option, named as "E08 round-up". With `isStock`, the rules without it. */
function under(name: string, isStock = false) {
  const { book, option } = options.find((each) => each.name === name)!;
  const system = systems.find(({ id }) => id === book.system)!;
  const changed = Object.entries(option.tables!).map(([chart, rows]) => {
    const { table, diagnostics } = changeChart(book.tables[chart]!, rows, system.charts![chart]);
    expect(diagnostics).toEqual([]);
    return [chart, table];
  });
  const ruleset: any = isStock
    ? rulesetOf(system.id)
    : rulesetFrom({ tables: { ...book.tables, ...Object.fromEntries(changed) } });
  return { system, ruleset };
}

const both = (name: string, read: (ruleset) => unknown) =>
  [true, false].map((isStock) => read(under(name, isStock).ruleset));

function total(system, ruleset, calculator: string, inputs: object) {
  const { inputs: schema, run } = system.calculators[calculator];
  return run(schema(ruleset).parse(inputs), ruleset).total;
}

test.each(options)('$name changes a chart, and leaves no conflict', ({ name }) => {
  const { system, ruleset } = under(name);
  expect(ruleset.tables).not.toEqual(rulesetOf(system.id).tables);
  expect(system.checkCharts!(ruleset)).toEqual([]);
});

test.each([
  ['E08 round-up', 'mojo', { difficulty: 13 }, 4, 5],
  ['E08 round-down', 'mojo', { difficulty: 14 }, 5, 4],
  ['E21 of-spent', 'rest', { pool: 18, mojo: 9 }, 6, 3],
  ['E30 every-target', 'spell', { dice: '4D', shape: 'split 2' }, 5 + 12 + 5 + 6, 5 + 12 + 5 + 9],
  ['E37 every-object', 'spell', { object: 'paper', quantity: 3 }, 5 + 3 + 12, 5 + 3 + 18],
  ['E37 every-object', 'spell', { object: 'paper' }, 5 + 3, 5 + 3],
  ['E45 capped', 'spell', { dice: '50D', ritual: '8 chanters, 2 dancers' }, 155 - 80 - 20, 155 - 50 - 20],
  ['E45 flat', 'spell', { dice: '50D', ritual: '8 chanters, 2 dancers' }, 155 - 80 - 20, 155 - 10 - 10],
  ['E46 flat', 'spell', { dice: '400D', ritual: 'mass sacrifice 3' }, 1205 - 900, 1205 - 300],
  ['E50 by-the-text', 'spell', { skill: 'Wards', dice: '6D', wardflame: 'yes' }, 5 + 18 + 12, 5 + 18 + 18],
  ['E51 by-the-text', 'spell', { skill: 'Wards', dice: '6D', 'warning-links': 2 }, 5 + 18 + 6, 5 + 18 + 24],
  [
    'E72 once',
    'enchanted-item',
    { spell: 20, charges: 3, complexity: 11 },
    20 + 5 + 10 + 11,
    20 + 5 + 5 + 11,
  ],
  ['S6 no-cards', 'cards', { roll: 16, bonus: 1 }, 5 + 2 + 1, 5 + 1],
])('%s: %s of %j goes from %i to %i', (name, calculator, inputs, stock, chosen) => {
  expect(both(name, (ruleset) => total(under(name).system, ruleset, calculator, inputs))).toEqual([
    stock,
    chosen,
  ]);
});

const spell: any = {
  kind: 'spells',
  skill: 'evocation',
  elements: [['air']],
  bare: { difficulty: 14, mojo: 5 },
};

test('E04 harder: an unfamiliar element leaves 5D+2 whole, and makes 14 into 21, which costs 7', () => {
  expect(both('E04 harder', (ruleset) => attemptOf(ursula(), spell, ruleset))).toMatchObject([
    { pool: { dice: 3, pips: 2 }, difficulty: 14, mojo: 5 },
    { pool: { dice: 5, pips: 2 }, difficulty: 21, mojo: 7 },
  ]);
});

test('E21 of-spent: a wizard at 8 of 14 rests to 10, not 13', () => {
  expect(
    both('E21 of-spent', (ruleset) => rest(ursula({ mojo: 8 }), undefined, ruleset).wizard.mojo),
  ).toEqual([13, 10]);
});

describe.each([
  ['complication', 'cancel', 43943, 16, '5D+2: 16 with a complication. '],
  ['cancel', 'complication', 38765, 10, '5D+2: 10. '],
] as const)('E99 %s holds though a player asks for %s', (rule, asked, ways, sum, rolled) => {
  const { ruleset } = under(`E99 ${rule}`);
  const pool = { dice: 5, pips: 2 };
  const thrown = () => {
    const faces = [2, 3, 3, 5, 1];
    return () => (faces.shift()! - 0.5) / 6;
  };

  test(`5D+2 makes 14 in ${ways} of 46656 ways`, () => {
    // Every throw of four dice and two of the Wild Die. Two sixes make 14 whatever follows.
    const made = Array.from({ length: 6 ** 6 }, (_, code) => {
      const [wild, again, ...dice] = [...code.toString(6).padStart(6, '0')].map((digit) => Number(digit) + 1);
      const added = wild === 6 ? 6 + again! : wild === 1 && rule === 'cancel' ? -Math.max(...dice) : wild!;
      return dice.reduce((one, other) => one + other, added + 2) >= 14;
    });
    expect(made.filter(Boolean)).toHaveLength(ways);
    const attempt = attemptOf(ursula({ elements: ['air'] }), spell, ruleset, { wild: asked })!;
    expect(attempt.chance).toBeCloseTo(ways / 46656, 12);
    const wild = wildRuleOf(ruleset, asked);
    expect(chanceOf(pool, 14, wild)).toBeCloseTo(ways / 46656, 12);
  });

  test(`2, 3, 3, 5 and a Wild 1 come to ${sum}, thrown or typed`, () => {
    const { wild } = attemptOf(ursula(), spell, ruleset, { wild: asked })!;
    for (const faces of [throwPool(pool, thrown()), readFaces({ ordinary: '2335', wild: '1' }, pool)])
      expect(rollOf(faces, 2, wild).total).toBe(sum);
    expect(rollCode('5D+2', thrown(), wildRuleOf(ruleset, undefined))).toContain(rolled);
  });
});

test('F3 attack-must-beat: Discipline 4 ties Block 4 and is stopped, and 31 rolls in 81 would pass, not 50', () => {
  const block = QUESTIONS.find(({ id }) => id === 'block')!;
  const values = { ...block.initial, type: 'attack', discipline: 4, block: 4, dice: 0 };
  const answers = both('F3 attack-must-beat', (ruleset) => {
    const { verdict, reasons } = block.answer(values, ruleset, []);
    return [verdict, /[\d.]+%/.exec(reasons.at(-1)!.text)?.[0]];
  });
  expect(answers).toEqual([
    ['yes', '61.7%'],
    ['no', '38.3%'],
  ]);
});

test('H10 level: a trade gives 1 Legend and leaves 2 Momentum at 2, not 1', () => {
  const plays = both('H10 level', (ruleset) => {
    const { sheet, play, log } = blankSorcerer(ruleset);
    return afterMove(
      { sheet: { ...sheet, source: 'prohibition' }, play: { ...play, points: 0, momentum: 2 }, log },
      tradeMomentum,
      ruleset,
    );
  });
  expect(plays).toMatchObject([{ play: { points: 1, momentum: 1 } }, { play: { points: 1, momentum: 2 } }]);
});

test('S2 spell-failure: an 11 is a plain failure for a caster who was made under the other chart', () => {
  const mishap = (ruleset) =>
    mishapOf(termsOf(blankCaster(rulesetOf('spellchamy') as never), ruleset).chart, 11, ruleset).id;
  expect(both('S2 spell-failure', mishap)).toEqual(['catastrophic', 'failure']);
});

test('S13 capped: Reliability 22 is read as 19', () => {
  const caster = blankCaster(rulesetOf('spellchamy') as never);
  const sure = { ...caster, spell: { ...caster.spell, reliability: 22 } };
  expect(both('S13 capped', (ruleset) => termsOf(sure, ruleset).reliability)).toEqual([22, 19]);
});

test.each([
  [3, [1, 0]],
  [4, [1, 1]],
])('W3 bonus: on an Avoid DC of 2, buying %i gives %j errors', (times, errors) => {
  const spending = { potential: 9, 'base-avoid-dc': 2, purchases: [{ buy: 'avoid-dc' as const, times }] };
  expect(both('W3 bonus', (ruleset) => spendingFindings(spending, ruleset).length)).toEqual(errors);
});

describe('a table’s folder', () => {
  const { compendium, diagnostics } = checkFiles({
    'dresden-d6/rulings/e45.yaml':
      'choose: capped\nwhy: Crowds.\ntables: { spell-base: [{ id: crowd, cap: 3 }] }\n',
    'dresden-d6/spells/choir.yaml':
      'name: Choir\nskill: Evocation\ndice: 30D\nritual: 8 chanters\neffect: Loud.\n',
    'dresden-d6/rules/ours.mdx':
      '---\ntitle: Ours\nsummary: Ours.\n---\n\n<Ruled id="E45">Each counts.</Ruled> <Ruled id="E08">Divide by <Cell of="spell-base#mojo" />.</Ruled>\n',
  });

  test('sets its own cap: 8 chanters count as 3', () => {
    expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    const [difficulty] = compendium.entries.find(({ slug }) => slug === 'choir')!.checks;
    expect(difficulty!.effective).toBe(5 + 90 - 30);
    expect(playedDerivation(difficulty!).steps.slice(-2)).toMatchObject([
      { label: 'chanters ×8', value: -80 },
      { label: 'chanters beyond the cap of 3', value: 50, house: true },
    ]);
  });

  test('has its ruling in place of the words within <Ruled>, and only for that ruling', () => {
    const { text } = compendium.chapters.find(({ slug }) => slug === 'ours')!.body.passages[0]!;
    expect(text).toMatch(/^A rite that counts heads .* earn nothing\. Divide by 3\.$/);
  });
});

test.each([
  ['complication', true],
  ['cancel', false],
])('with the Wild Die’s option "%s", Levi’s example tells of a complication: %s', (option, isTold) => {
  const { compendium } = checkFiles({ 'dresden-d6/rulings/e99.yaml': `choose: ${option}\nwhy: Ours.\n` });
  const { passages } = compendium.chapters.find(({ slug }) => slug === 'backlash')!.body;
  expect(passages.some(({ text }) => text.includes('chooses a complication'))).toBe(isTold);
});
