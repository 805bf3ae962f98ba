import * as fc from 'fast-check';

const SYLLABLES =
  'al bra cor dun eth fal gor hel ig jor kel lum mor nex or pyr quo ras sol tor um vex wyr zan'.split(' ');
const NOUNS = 'Lash Bolt Mantle Chain Wind Spark Tide Thorn Gaze Seal Lance Mist Hymn Snare Brand Step'.split(
  ' ',
);

const word = fc
  .array(fc.constantFrom(...SYLLABLES), { minLength: 2, maxLength: 4 })
  .map((parts) => parts.join(''));
const spell = fc.record({
  word,
  noun: fc.constantFrom(...NOUNS),
  skill: fc.constantFrom('Evocation', 'Alteration', 'Enchantment', 'Divination'),
  element: fc.constantFrom('Fire', 'Air', 'Earth', 'Water', 'Spirit'),
  dice: fc.integer({ min: 1, max: 12 }),
  rounds: fc.integer({ min: 1, max: 5 }),
  vocal: fc.boolean(),
  effect: fc.array(word, { minLength: 20, maxLength: 60, size: 'max' }),
});

/** Valid homebrew spells with invented names, the same each time: their facts, and their files. */
export async function manySpells(count: number) {
  const spells = (await fc.sample(spell, { numRuns: count, seed: 936, unbiased: true })).map((each, at) => ({
    ...each,
    slug: `${each.word}-${each.noun.toLowerCase()}-${at}`,
    name: `${each.word[0]!.toUpperCase()}${each.word.slice(1)} ${each.noun}`,
  }));
  const files = spells.map(({ slug, name, skill, element, dice, rounds, vocal, word, effect }) => [
    `dresden-d6/spells/${slug}.yaml`,
    `name: ${name}\nskill: ${skill}\nelements: [${element}]\ndice: ${dice}D\nduration: ${rounds} rounds\n` +
      `vocal: ${vocal ? word : 'none'}\neffect: ${effect.join(' ')}.\n`,
  ]);
  return { spells, files: Object.fromEntries(files) as Record<string, string> };
}
