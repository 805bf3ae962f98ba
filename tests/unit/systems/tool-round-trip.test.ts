import { expect, test } from 'vitest';
import { hasErrors } from '../../../src/model/diagnostic.ts';
import { inputsOf } from '../../../src/model/links.ts';
import { entryYaml } from '../../../src/output/entry-yaml.ts';
import { planEntry, planSchema } from '../../../src/systems/dresden-fate/play/plan.ts';
import { sheetEntry } from '../../../src/systems/scion-sorcery/play/sheet-entry.ts';
import { blankSorcerer, savedSorcererSchema } from '../../../src/systems/scion-sorcery/play/sorcerer.ts';
import {
  blankNotes,
  notesEntry,
  notesFromEntry,
  notesSchema,
} from '../../../src/systems/spellchamy/play/notes.ts';
import { designEntry, designFromEntry, designSchema } from '../../../src/systems/witchgates/play/design.ts';
import { checkFiles, entryOf, rulesetOf } from '../../support/content.ts';

const contextOf = (system: string) => ({
  ruleset: rulesetOf(system),
  find: (link: string) => compendium.entries.find(({ id }) => id === `${system}/${link}`),
});

const builder = (json: object) =>
  designEntry(designSchema.parse(designFromEntry(json)), contextOf('witchgates'));

/** For each kind, the way from a link's JSON through the stored character to the tool's entry. */
const TOOLS = {
  'dresden-fate/casters': (json: object) => planEntry(planSchema.parse(json), contextOf('dresden-fate')),
  'scion-sorcery/sorcerers': (json: object) => {
    const blank = blankSorcerer(rulesetOf('scion-sorcery'));
    const { sheet } = savedSorcererSchema.parse({ ...blank, sheet: { ...blank.sheet, ...json } });
    return sheetEntry(sheet, contextOf('scion-sorcery'));
  },
  'spellchamy/spells': (json: object) => {
    const ruleset = rulesetOf('spellchamy');
    return notesEntry(notesSchema(ruleset).parse(notesFromEntry(json, blankNotes(ruleset))), { ruleset });
  },
  'witchgates/spells': builder,
  'witchgates/constructs': builder,
};

const PROSE = `summary: In short.\naliases: [Другое имя]\n`;
const LONG = 'Длинное описание. '.repeat(200).trim();
const { compendium, diagnostics } = checkFiles({
  'dresden-fate/casters/full.yaml': `name: Full\n${PROSE}description: ${LONG}\npowers: Thaumaturgy\nother-powers: [The Sight]\nlore: 2`,
  'scion-sorcery/sorcerers/full.yaml': `name: Full\n${PROSE}description: ${LONG}\nlegend: 2\nsource-of-power: Talisman\ntalisman: A ring\nrelic: 1\nfatebindings: [A rival]`,
  'spellchamy/spells/full.yaml': `name: Full\n${PROSE}effect: It rains.\nritual: ${LONG}\nminimum-hand: Pair\ncatalyst: A dime\nresearch-roll: 12\nresearch-tn: 7\ncomponents: [{card: 2C, category: Time}, {card: 2H, category: Time}, {card: 3C, category: Material}, {card: 4C, category: Location}, {card: 9C, category: Preparation, skill: Occult, what: A ring}]`,
  'witchgates/spells/full.yaml': `name: Full\n${PROSE}effect: ${LONG}`,
});

/** A copy is not the source's, and a stated figure is worked out afresh: the figures are compared instead. */
const NOT_COPIED = ['source', 'audit', 'guessed', 'formerly'];
const STATED = ['damage', 'rarity', 'minutes', 'tn'];

function ownFields(value: unknown, skipped: string[]): unknown {
  if (Array.isArray(value)) return value.map((each) => ownFields(each, STATED));
  if (typeof value !== 'object' || !value) return value;
  const fields = Object.entries(value).filter(([key, each]) => each !== undefined && !skipped.includes(key));
  return Object.fromEntries(fields.map(([key, each]) => [key, ownFields(each, [])]));
}

test.each(Object.entries(TOOLS))('every entry of %s comes back whole from its tool', (folder, through) => {
  expect(diagnostics).toEqual([]);
  const entries = compendium.entries.filter(({ id }) => id.startsWith(`${folder}/`));
  const opened = entries.map((entry) => {
    const { link } = entry.view.actions!.find(({ label }) => label.startsWith('Open in'))!;
    expect(link.split('#')[0]!.length).toBeLessThan(2100);
    const [json = ''] = inputsOf(link).values();
    return { entry, written: through(JSON.parse(json)) };
  });
  expect(opened.length).toBeGreaterThan(0);
  const copies = opened.map(({ written: { fields, name } }, index) => [
    `${folder}/copy-${index}.yaml`,
    entryYaml({ fields: { ...fields, name: `Copy of ${name}` } }),
  ]);
  const checked = checkFiles({ 'format.yaml': 'version: 2', ...Object.fromEntries(copies) });
  for (const [index, { entry, written }] of opened.entries()) {
    expect(written.name).toBe(entry.name);
    const found = checked.diagnostics.filter(({ file }) => file === copies[index]![0]);
    expect(written.isLegal).toBe(!hasErrors(found));
    const copy = entryOf(`${folder}/copy-${index}`, checked.compendium);
    const skipped = ['name', ...NOT_COPIED, ...STATED, ...entry.checks.map(({ field }) => field)];
    expect(ownFields(copy.data, skipped)).toMatchObject(ownFields(entry.data, skipped) as object);
    const figures = ({ checks }: typeof entry) => checks.map(({ field, computed }) => [field, computed]);
    expect(figures(copy)).toEqual(figures(entry));
  }
});
