import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasErrors } from '../../../src/model/diagnostic.ts';
import { RUNECRAFT, SPELLS_KIND, checkRunecraft } from '../../support/runecraft.ts';

const WORDS =
  `0 -1 0.5 1e9 999999999 none yes no ~ [] {} [a,b] {a:b} "" ? 炎 constructor __proto__ to-string name id
  label source secret verdict q cost sweat dice reach school extras ritual effect schools distances schools#fire.cost
  extras#nope number choice choices flag text list prose add field figure row band of cell times divide multiply round
  up at-least at-most when default min max optional filter options chart unit show cells section up-to`.split(
    /\s+/,
  );

const word = fc.constantFrom(...WORDS);
const path = fc.constantFrom(
  SPELLS_KIND,
  SPELLS_KIND,
  ...Object.keys(RUNECRAFT).filter((each) => /\.yaml$/.test(each)),
);

/** Changes one of the parts that `pattern` finds. */
const changing = (pattern: RegExp, at: number, change: (part: string) => string) => (text: string) => {
  const parts = [...text.matchAll(pattern)];
  const { index = 0, 0: part = '' } = parts[at % parts.length] ?? {};
  return text.slice(0, index) + change(part) + text.slice(index + part.length);
};

const edit = fc
  .tuple(fc.noBias(fc.nat(999)), word, word, fc.nat(4))
  .map(([at, one, other, sort]) =>
    [
      changing(/(?<=: )[\w-]+/g, at, () => one),
      changing(/[\w-]+(?=:)/g, at, () => one),
      changing(/ \}/g, at, () => `, ${one}: ${other} }`),
      changing(/.*\n/g, at, () => ''),
      changing(/.*\n/g, at, (line) => line + line.replace(/[\w-]+/, one)),
    ].at(sort)!,
  );

// FUZZ_RUNS=100000 tries that many, from a new seed.
const runs = Number(process.env.FUZZ_RUNS);

test(
  'a mangled declaration gives errors with a place, or else figures that are numbers',
  { timeout: runs ? Infinity : undefined },
  async () => {
    const mangled = fc.array(fc.tuple(path, edit), { minLength: 1, maxLength: 3 }).map((edits) => {
      const files: Record<string, string> = {};
      for (const [name, change] of edits) files[name] = change({ ...RUNECRAFT, ...files }[name]!);
      return files;
    });
    const property = fc.property(mangled, (files) => {
      const { diagnostics, compendium } = checkRunecraft(files);
      const isWrong = ({ code, line, message }: (typeof diagnostics)[number]) =>
        code === 'not-checked' || !(line > 0) || /undefined|NaN|\[object|native code/.test(message);
      expect(diagnostics.filter(isWrong)).toEqual([]);
      if (hasErrors(diagnostics)) return;
      const checks = compendium.entries.flatMap((entry) => entry.checks);
      expect(checks.filter(({ effective }) => !Number.isFinite(effective))).toEqual([]);
      expect(JSON.stringify(compendium)).not.toMatch(/undefined|NaN|\[object|native code/);
    });
    await fc.assert(property, runs ? { numRuns: runs } : { numRuns: 60, seed: 1 });
  },
);

test('a declaration that cannot be parsed gets the error in its name too', () => {
  expect(checkRunecraft({ 'runecraft/kinds/tools.yaml': '# Later.' }).found).toEqual([
    'kinds/tools.yaml:1 empty-file',
    'kinds/tools.yaml:1 name-taken',
  ]);
});
