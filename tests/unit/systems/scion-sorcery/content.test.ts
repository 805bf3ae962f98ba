import { expect, test } from 'vitest';
import { checkFiles, entryOf } from '../../../support/content.ts';

const CASES: Record<string, [string, string[]]> = {
  'a Relic of 2': ['Talisman\nrelic: 2', ['relic-too-low']],
  'no Relic': ['talisman', ['relic-missing']],
  'twice the Relic as its points': ['Talisman\nrelic: 3\nsession-legend: 6', ['session-legend-mismatch']],
  'one prohibition': ['Prohibition\nprohibitions: No salt, ever', ['prohibition-count']],
  'two prohibitions': ['PROHIBITION\nprohibitions: No salt; no iron', []],
  'three prohibitions': ['Prohibition\nprohibitions: [a, b, c]', ['prohibition-count']],
  'no Patron': ['Patronage', ['patron-missing']],
  'a Patron and a Rival': ['Patronage\npatron: A river god\nfatebindings: Rival', ['other-fatebinding']],
  'a Relic under Invocation': ['Invocation\nrelic: 3', ['wrong-source-of-power']],
  'a misspelt Motif': ['Invocation\nmotifs: Chaos Magick, Necromansy', ['dangling-link']],
  'an unknown source of power': ['Pact', ['dangling-link']],
  'Occult in a Clash despite a Sorcery Skill': [
    'Invocation\nsorcery-skill: 2\noccult: 3\nclash-of-wills: 8',
    ['clash-of-wills-mismatch'],
  ],
};

const fileOf = (name: string) => `scion-sorcery/sorcerers/case-${Object.keys(CASES).indexOf(name)}.yaml`;
const { diagnostics } = checkFiles(
  Object.fromEntries(
    Object.entries(CASES).map(([name, [text]]) => [
      fileOf(name),
      `name: ${name}\nlegend: 5\nsource-of-power: ${text}\n`,
    ]),
  ),
);

test.each(Object.entries(CASES))('a Legend 5 sorcerer with %s gets its findings', (name, [, codes]) => {
  expect(diagnostics.filter(({ file }) => file === fileOf(name)).map(({ code }) => code)).toEqual(codes);
});

test('a Relic that is too low is reported on its line, with the level that it needs', () => {
  expect(diagnostics.find(({ code }) => code === 'relic-too-low')).toMatchObject({
    line: 4,
    expected: 3,
    actual: 2,
  });
});

test('a table can add a source of power and a Motif, and build a sorcerer on them', () => {
  const added = checkFiles({
    'scion-sorcery/sources-of-power/pact.yaml':
      'name: Pact\nsummary: A deal.\nlegend: On loan\nprice: Interest',
    'scion-sorcery/motifs/runes.yaml': 'name: Runes\nmotif: Carved signs.',
    'scion-sorcery/sorcerers/debtor.yaml':
      'name: Debtor\nlegend: 2\noccult: 1\nsource-of-power: Pact\nmotifs: Runes',
  });
  expect(added.diagnostics).toEqual([]);
  expect(entryOf('scion-sorcery/sorcerers/debtor', added.compendium).checks[0]?.effective).toBe(3);
});

test('the amulet keeper rolls 8 dice in a Clash and has 5 points from a Relic of 3', () => {
  const { checks } = entryOf('scion-sorcery/sorcerers/amulet-keeper');
  expect(checks.map(({ effective }) => effective)).toEqual([8, 5, 3]);
});
