import { describe, expect, test } from 'vitest';
import { dresdenD6 } from '../../../../src/systems/dresden-d6/index.ts';
import { FACETS } from '../../../../src/systems/dresden-d6/kinds/kind.ts';
import { builtInCompendium, checkFiles, entryOf, rulesetOf } from '../../../support/content.ts';

/** Printed difficulty, the charts' difficulty, its verdict, and for a spell the printed Mojo. */
const FIGURES: Record<string, [number | null, number | null, string, number?]> = {
  'spells/sakadachi': [15, 15, 'verified', 5],
  'spells/entropy-shield': [29, null, 'unverifiable', 10],
  'spells/earth-stomp': [24, 24, 'verified', 8],
  'spells/entanglement': [20, 6, 'erratum', 7],
  'spells/fuego': [14, 14, 'inferred', 5],
  'spells/grasping-branches': [16, 11, 'erratum', 5],
  'spells/hyperawareness': [23, 23, 'verified', 8],
  'spells/cone-of-frost': [8, 8, 'inferred', 3],
  'spells/orbius': [23, 23, 'verified', 8],
  'spells/quick-veil': [17, 17, 'verified', 3],
  'spells/rifflitum': [6, 6, 'verified', 2],
  'spells/whirlwind': [11, 11, 'verified', 4],
  'spells/dreamless-sleep-easy': [16, 16, 'inferred', 5],
  'spells/dreamless-sleep-weapons-grade': [24, 24, 'inferred', 8],
  'spells/entropy-curse-mild': [18, 18, 'inferred', 6],
  'spells/entropy-curse-weapons-grade': [23, null, 'unverifiable', 8],
  'spells/extended-divination': [21, null, 'unverifiable', 7],
  'spells/faerie-trapping-spell': [7, null, 'unverifiable', 2],
  'spells/harry-blinds-the-loup-garou': [12, null, 'unverifiable', 4],
  'spells/harrys-tracking-spell': [18, 18, 'inferred', 6],
  'spells/illumina-magnus': [3, 21, 'erratum', 1],
  'spells/memorium': [7, 7, 'inferred', 2],
  'spells/mind-fog': [22, null, 'unverifiable', 7],
  'spells/nevernever-crossover-detection': [13, null, 'unverifiable', 4],
  'spells/phobophage-redirection': [13, null, 'unverifiable', 4],
  'spells/reading-the-dead-eyes': [20, 20, 'inferred', 7],
  'spells/reiki-healing-spell': [19, null, 'unverifiable', 6],
  'spells/heart-exploding-spell': [22, 22, 'inferred', 7],
  'spells/zombie-animation': [21, null, 'unverifiable', 7],
  'focus-items/asp-wand': [15, 15, 'inferred'],
  'focus-items/silver-ring-of-entropy': [30, 30, 'inferred'],
  'focus-items/carloss-gauntlet': [10, 10, 'inferred'],
  'focus-items/carloss-staff': [10, 10, 'inferred'],
  'focus-items/elaine-mallorys-thorn-wand': [10, 10, 'inferred'],
  'focus-items/elaine-mallorys-pentacle-amulet': [30, 30, 'inferred'],
  'focus-items/elaine-mallorys-shield-ring': [10, 10, 'inferred'],
  'focus-items/harrys-blasting-rod': [10, 10, 'inferred'],
  'focus-items/harrys-shield-bracelet': [20, null, 'unverifiable'],
  'focus-items/harrys-staff': [10, 10, 'inferred'],
  'focus-items/madges-ring': [10, 10, 'inferred'],
  'enchanted-items/sakadachi-ring': [51, 56, 'erratum'],
  'enchanted-items/elaine-mallorys-chain': [15, null, 'unverifiable'],
  'enchanted-items/elaine-mallorys-coppery-bracelets': [25, null, 'unverifiable'],
  'enchanted-items/elaine-mallorys-ring': [20, null, 'unverifiable'],
  'enchanted-items/harrys-duster': [15, null, 'unverifiable'],
  'enchanted-items/harrys-force-ring': [15, null, 'unverifiable'],
  'enchanted-items/harrys-lil-chicago': [25, null, 'unverifiable'],
  'enchanted-items/warden-sword': [null, null, 'unverifiable'],
  'potions/bobs-love-potion': [12, null, 'unverifiable'],
  'potions/escape': [20, null, 'unverifiable'],
  'potions/ghost-dust': [18, 22, 'erratum'],
  'potions/red-court-antivenom': [15, 27, 'erratum'],
  'potions/scent-suppression': [15, null, 'unverifiable'],
  'potions/stimulant': [12, null, 'unverifiable'],
  'potions/sunburst-in-a-handkerchief': [22, null, 'unverifiable'],
  'potions/true-seeing-ointment': [25, 56, 'erratum'],
};

const played = (id: string, compendium = builtInCompendium()) =>
  Object.fromEntries(
    entryOf(`dresden-d6/${id}`, compendium).checks.map(({ key, effective }) => [key, effective]),
  );

describe("the book's entries", () => {
  test.each(Object.entries(FIGURES))(
    '%s has its figures and verdict',
    (id, [printed, computed, verdict, mojo]) => {
      const [difficulty, cost] = entryOf(`dresden-d6/${id}`).checks;
      expect(difficulty).toMatchObject({ key: 'difficulty', printed, computed, verdict });
      expect(cost?.printed).toBe(mojo);
    },
  );

  test.each([
    ['sakadachi', { difficulty: 15, mojo: 5, 'difficulty-without-focus': 30, 'mojo-without-focus': 10 }],
    ['entropy-shield', { difficulty: 29, mojo: 10, 'difficulty-with-focus': 14, 'mojo-with-focus': 5 }],
    ['entanglement', { difficulty: 20, mojo: 7, 'difficulty-without-focus': 35, 'mojo-without-focus': 12 }],
    ['mind-fog', { difficulty: 22, mojo: 7, 'difficulty-without-focus': 37, 'mojo-without-focus': 12 }],
    ['quick-veil', { difficulty: 17, mojo: 6 }],
    ['illumina-magnus', { difficulty: 5, mojo: 2 }],
  ])('%s is played with figures that agree with one another', (slug, figures) => {
    expect(played(`spells/${slug}`)).toEqual(figures);
  });

  test('Fuego! reads as the book prints it', () => {
    const { stats } = entryOf('dresden-d6/spells/fuego').view;
    expect(stats.filter(({ key }) => key).map(({ value }) => value)).toEqual([
      'Evocation',
      'Fire',
      '14',
      '5',
      '9D, counting 1D from the beam (our guess)',
      '9"',
      '[Harry’s Blasting Rod](focus-items/harrys-blasting-rod)',
    ]);
  });

  test('doubt stays visible, and a doubted element is still found', () => {
    const { stats, facets } = entryOf('dresden-d6/spells/phobophage-redirection').view;
    expect(stats.find(({ label }) => label === 'Element')?.value).toBe('Air or Spirit?');
    expect(facets.element).toEqual(['Air', 'Spirit']);
  });

  test.each([
    ['spells/phobophage-redirection', 'The source is unsure of the elements'],
    ['spells/orbius', 'The source is unsure of the gestures'],
    ['focus-items/madges-ring', 'The source is unsure of the elements and the difficulty'],
    ['spells/fuego', undefined],
  ])('the stat block of %s says in words what is in doubt', (link, words) => {
    const { stats } = entryOf(`dresden-d6/${link}`).view;
    expect(stats.find(({ label }) => label === 'In doubt')?.value).toBe(words);
  });

  test('the element facet and the icons cover the elements chart', () => {
    const rows = Object.values(rulesetOf('dresden-d6').charts.elements);
    const aliases = rows.flatMap((row) =>
      (row.aliases ?? []).map((alias) => [alias.toLowerCase(), row.label]),
    );
    expect(FACETS.element.aliases).toEqual(Object.fromEntries(aliases));
    expect(FACETS.element.order).toEqual(rows.map(({ label }) => label));
    expect(Object.keys(dresdenD6.icons ?? {})).toEqual(expect.arrayContaining(rows.map(({ id }) => id)));
  });
});

describe('homebrew', () => {
  const lash =
    'name: Sample Lash\nskill: Evocation\nelements: [Fire]\ndice: 6D\nshape: cone\nduration: 2 rounds\nvocal: Flagellum!\nfocus: Copper whip handle\n';
  const plain = 'name: Plain\neffect: Sparks.\nskill: Evocation\ndice: 4D\n';
  const files = {
    'spells/clean': `${lash}difficulty: 14\nmojo: 5`,
    'spells/messy':
      'Name: Sample Lash\nSKILL: evocation\nelements: fire\ndice: 6d6\nshape: [Cone]\nshield: none\nritual: no\nwardflame: no\nduration: 2 Rounds\nvocal: Yes; Flagellum!\ngestures: none\nmaterial:\nfocus: Copper whip handle\ndifficulty: "14"\nmojo: 5',
    'spells/wrong': `${lash}difficulty: 12\nmojo: 5`,
    'spells/no-dice': 'name: Vague\neffect: Sparks.\nskill: Evocation\nfocus: yes\ndifficulty: 9\nmojo: 3',
    'spells/slow': `${plain}duration: 5 rounds`,
    'spells/lasting': `${plain}duration: permanent`,
    'spells/dawn': `${plain}duration: until sunrise`,
    'spells/beams': `${plain}shape: [fine beam, large beam]`,
    'spells/hairy': `${plain}symbolic-links: [hair, blood]`,
    'spells/seer': `${plain}divination: scrying`,
    'spells/laptop': `${plain}object: working technology`,
    'spells/stray': `${plain}difficulty-without-focus: 17`,
    'spells/trap': 'name: Trap\nskill: Wards\ndice: 1D\nlandmines: [Fuego!, spells/entanglement]',
    'spells/quick-ward': 'name: Quick Ward\nskill: Wards\nelements: Air\ndice: 3D',
    'spells/day-ward':
      'name: Day Ward\nskill: Wards\nelements: Air\ndice: 3D\nrange: threshold\nduration: 1 day',
    'focus-items/mighty': 'name: Mighty\nbonus: 3D',
    'enchanted-items/both': 'name: Both\nspell: fuego\ndice: 2D\ncomplexity: 6',
    'potions/bottled': 'name: Bottled\nspell: Quick Veil',
  };
  const { compendium, diagnostics } = checkFiles(
    Object.fromEntries(Object.entries(files).map(([id, text]) => [`dresden-d6/${id}.yaml`, text])),
  );
  const diagnosticsOf = (id: string) => diagnostics.filter(({ file }) => file === `dresden-d6/${id}.yaml`);

  test('Sample Lash is accepted at 14 and 5, and is 29 and 10 without its focus', () => {
    expect(diagnosticsOf('spells/clean')).toEqual([]);
    expect(Object.values(played('spells/clean', compendium))).toEqual([14, 5, 29, 10]);
  });

  test('a file typed loosely gives the same entry as a clean one', () => {
    const json = (slug: string) => JSON.stringify(entryOf(`dresden-d6/spells/${slug}`, compendium).data);
    expect(json('messy')).toBe(json('clean'));
  });

  test('a wrong difficulty is one error, with the working', () => {
    expect(diagnosticsOf('spells/wrong')).toMatchObject([{ code: 'difficulty-mismatch', expected: 14 }]);
    expect(diagnosticsOf('spells/wrong')[0]?.message).toContain(
      'base 5 + 6D effect 18 + cone 5 + 2 rounds 6 - vocal 5 - focus 15',
    );
  });

  test('a spell with nothing to price its effect is asked for its dice', () => {
    expect(diagnosticsOf('spells/no-dice')).toMatchObject([
      { code: 'missing-input', hint: expect.stringContaining('dice:') },
    ]);
  });

  test.each([
    ['spells/slow', 'warning', 'cheaper-duration'],
    ['spells/lasting', 'warning', 'permanent'],
    ['spells/quick-ward', 'warning', 'ward-without-ritual'],
    ['spells/day-ward', 'warning', 'ward-without-ritual'],
    ['spells/dawn', 'error', 'missing-input'],
    ['spells/beams', 'error', 'two-beams'],
    ['spells/hairy', 'error', 'repeated-row'],
    ['spells/seer', 'error', 'dice-and-divination'],
    ['spells/laptop', 'error', 'impossible-object'],
    ['spells/stray', 'error', 'stray-figure'],
    ['focus-items/mighty', 'error', 'missing-input'],
    ['enchanted-items/both', 'error', 'spell-and-effect'],
  ])('%s gets the %s %s', (id, severity, code) =>
    expect(diagnosticsOf(id)).toMatchObject([{ severity, code }]),
  );

  test('a stored spell costs the difficulty that it is played at', () => {
    expect(played('spells/trap', compendium).difficulty).toBe(5 + 3 + 14 + 20);
    expect(played('potions/bottled', compendium).difficulty).toBe(17);
  });
});
