import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { effectiveOf } from '../../../../src/model/figure.ts';
import { targetOf } from '../../../../src/model/links.ts';
import { rowsOf, type Row } from '../../../../src/model/table.ts';
import {
  enchantedBlueprint,
  focusBlueprint,
  potionBlueprint,
  spellBlueprint,
  type Blueprint,
} from '../../../../src/systems/dresden-d6/forms/blueprints.ts';
import { appraise, readSketch } from '../../../../src/systems/dresden-d6/forms/design.ts';
import { draftQuery, notationsOf } from '../../../../src/systems/dresden-d6/forms/form.ts';
import { powerQuery, readPowerDraft } from '../../../../src/systems/dresden-d6/forms/power-draft.ts';
import { appraisePower } from '../../../../src/systems/dresden-d6/kinds/power-design.ts';
import { divinationRows, formatTerm, shapeRows } from '../../../../src/systems/dresden-d6/notation/term.ts';
import { builtInCompendium, checkFiles, entryOf, rulesetOf } from '../../../support/content.ts';
import { termOf } from './designs.ts';

const ruleset = rulesetOf('dresden-d6');
const library = {
  ruleset,
  spell: (link: string) => {
    const entry = builtInCompendium().entries.find(({ id }) => id === `dresden-d6/${link}`);
    return entry && { name: entry.name, difficulty: effectiveOf(entry.checks, 'difficulty') };
  },
};
const BLUEPRINTS = [
  spellBlueprint,
  focusBlueprint,
  enchantedBlueprint,
  potionBlueprint,
] as Blueprint<object>[];

const awkward = fc.constantFrom(
  'none',
  'No',
  'yes; no',
  'null',
  '~',
  '007',
  '1e3',
  '- item',
  'a: b # c',
  '{x} <b>|',
  '"',
  "it's",
  'one\ntwo',
  '*star',
  '---',
);
const words = fc.oneof(awkward, fc.string({ unit: 'grapheme', maxLength: 20 }), fc.lorem({ maxCount: 30 }));
const count = (min: number, max: number) => fc.integer({ min, max }).map(String);
const termsOf = (rows: Row[]) => fc.oneof(...rows.map(termOf)).map(formatTerm);
const stored = fc.oneof(
  fc.constantFrom('spells/fuego', 'spells/illumina-magnus', 'spells/mind-fog'),
  count(1, 60),
);

/** What a reader might put in the fields whose examples do not cover them. */
const TYPED: Record<string, fc.Arbitrary<string>> = {
  dice: fc.tuple(count(1, 40), fc.constantFrom('D', 'D+2')).map((parts) => parts.join('')),
  shape: termsOf(shapeRows(ruleset)),
  shield: termsOf(Object.values(ruleset.charts.shields)),
  ritual: termsOf(Object.values(ruleset.charts.rituals)),
  divination: termsOf(divinationRows(ruleset)),
  spell: stored,
  landmines: stored,
  quantity: count(0, 9),
  believability: count(0, 30),
  conditions: count(0, 9),
  'warning-links': count(0, 9),
  'gm-modifier': fc.tuple(count(-30, 30), words).map((parts) => parts.join(' ')),
};

function linksFor(blueprint: Blueprint<object>) {
  const fields = notationsOf(blueprint.form(ruleset)).map(([key, { examples, separator }]) => {
    const value = TYPED[key] ?? (examples ? fc.constantFrom(...examples) : words);
    const values = fc.uniqueArray(value, { minLength: 1, maxLength: separator ? 3 : 1 });
    const isUsual = ['dice', 'bonus', 'complexity'].includes(key);
    return [
      key,
      fc.oneof({ arbitrary: fc.constant([]), weight: isUsual ? 1 : 12 }, { arbitrary: values, weight: 5 }),
    ];
  });
  return fc
    .record({ ...Object.fromEntries(fields), name: words.map((name) => [name]) })
    .map((draft) => draftQuery(draft as never));
}

function checked(kind: string, files: string[]) {
  const { compendium, diagnostics } = checkFiles(
    Object.fromEntries(files.map((text, at) => [`dresden-d6/${kind}/design-${at}.yaml`, text])),
  );
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return files.map((_, at) => entryOf(`dresden-d6/${kind}/design-${at}`, compendium));
}

test.each(BLUEPRINTS)(
  'whatever the $noun designer emits passes the checks as the same design',
  async (blueprint) => {
    const emitted = (await fc.sample(linksFor(blueprint), { seed: 11, numRuns: 400 }))
      .map((query) => readSketch(query, blueprint, ruleset))
      .map((sketch) => ({ ...sketch, ...appraise(sketch, blueprint, library) }))
      .filter(({ yaml }) => yaml);
    expect(emitted.length).toBeGreaterThan(120);

    const entries = checked(
      blueprint.kind,
      emitted.map(({ yaml }) => yaml!),
    );
    for (const [at, { name, design, price }] of emitted.entries()) {
      expect(entries[at]!.checks[0]).toMatchObject({ printed: price.total, computed: price.total });
      expect(entries[at]!.data).toMatchObject({ name, ...design });
    }
  },
);

test('whatever the Item of Power designer emits passes the checks at the same cost', async () => {
  const power = fc.record({ name: words, cost: count(0, 9), effect: words });
  const rebate = fc.record({ type: fc.constantFrom('discount', 'catch', 'drawback'), points: count(0, 5) });
  const item = fc.record({
    name: words,
    powers: fc.array(power, { minLength: 1, maxLength: 4 }),
    rebates: fc.array(rebate, { maxLength: 3 }),
    upgrades: fc.array(power, { maxLength: 2 }),
    armour: fc.constantFrom(
      [],
      [{ type: 'Mail', protection: 'STR+2D' }],
      [{ type: 'Mail', protection: 'thick' }],
    ),
  });
  const emitted = (await fc.sample(item, { seed: 11, numRuns: 200 }))
    .map((draft) => ({ draft, ...appraisePower(readPowerDraft(powerQuery(draft))) }))
    .filter(({ yaml }) => yaml);
  expect(emitted.length).toBeGreaterThan(80);

  const total = (typed: string[]) => typed.reduce((sum, each) => sum + Number(each), 0);
  expect(
    checked(
      'items-of-power',
      emitted.map(({ yaml }) => yaml!),
    ).map(({ checks }) => checks[0]?.effective),
  ).toEqual(
    emitted.map(
      ({ draft }) =>
        total(draft.powers.map(({ cost }) => cost)) - total(draft.rebates.map(({ points }) => points)),
    ),
  );
});

test("every entry's variant opens without a fault, at the figure that the charts give", () => {
  const entries = builtInCompendium().entries.filter(
    ({ system, view, checks }) => system === 'dresden-d6' && view.actions && checks[0],
  );
  expect(entries.filter(({ source }) => source === 'rulebook')).toHaveLength(90);
  for (const { id, kind, view, checks } of entries) {
    const query = new URLSearchParams(targetOf(view.actions![0]!.link, 'dresden-d6').query);
    const blueprint = BLUEPRINTS.find((each) => each.kind === kind);
    const sketch = blueprint && readSketch(query, blueprint, ruleset);
    const power = blueprint ? undefined : appraisePower(readPowerDraft(query));
    const total = sketch ? appraise(sketch, blueprint, library).price.total : power?.cost?.total;
    expect((sketch ?? power)?.faults, id).toEqual({});
    const { computed } = checks.find(({ key }) => key === 'difficulty-with-focus') ?? checks[0]!;
    if (computed !== null) expect(total, id).toBe(computed);
  }
});

test('a value that a link garbles is named and left out, and the rest is kept', () => {
  const sketch = readSketch(
    new URLSearchParams('dice=6D&shape=coen&skill=juggling'),
    spellBlueprint,
    ruleset,
  );
  expect(Object.keys(sketch.faults)).toEqual(['skill', 'shape']);
  expect(appraise(sketch, spellBlueprint, library).price.total).toBe(23);
});
