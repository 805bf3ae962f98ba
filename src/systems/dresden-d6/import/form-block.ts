/** Spells, potions, focus items and enchanted items: the blocks whose fields a form lists. */
import type { StatBlock, StatLine } from '../../../model/importer.ts';
import { didYouMean } from '../../../model/text/near-miss.ts';
import type { Ruleset } from '../charts.ts';
import { notationsOf, type Notation } from '../forms/form.ts';
import { enchantedForm, focusForm, listedForm, potionForm } from '../forms/item-forms.ts';
import { printedSpellForm, spellForm } from '../forms/spell-form.ts';
import { proposeDice, proposeShape, proposeSkills } from './proposals.ts';
import { readRitual } from './ritual.ts';
import { Scribe, wholeOf } from './scribe.ts';

type Notations = Map<string, Notation<unknown>>;

const PROSE = ['description', 'effect', 'note', 'preparation', 'recharge'];

export function formsByKind(ruleset: Ruleset): Map<string, Notations> {
  const { difficulty } = printedSpellForm;
  return new Map([
    ['spells', new Map([...notationsOf(spellForm(ruleset)), ...notationsOf(printedSpellForm)])],
    ['potions', new Map([...notationsOf(potionForm(ruleset)), ['difficulty', difficulty]])],
    ['focus-items', new Map([...notationsOf(focusForm(ruleset)), ...notationsOf(listedForm)])],
    ['enchanted-items', new Map([...notationsOf(enchantedForm(ruleset)), ...notationsOf(listedForm)])],
  ]);
}

/** "29, with Gauntlet 14" and "14 (29 without the rod)" each print two figures. */
function readTwoFigures({ field, value, more }: StatLine, scribe: Scribe): boolean {
  const [, first, before = '', second, after = ''] =
    /^(\d{1,4})\b(\D{1,60})(\d{1,4})(\D{0,60})$/.exec(value) ?? [];
  // In "29 without the rod, 14 with it", the last such word is the second figure's.
  const word = `${before} ${after}`.match(/\bwith(out)?\b/gi)?.at(-1);
  if (!word || !field || more.length > 0 || field in scribe.fields) return false;
  Object.assign(scribe.fields, { [field]: first, [`${field}-${word.toLowerCase()}-focus`]: second });
  return true;
}

function readStat(stat: StatLine, kind: string, form: Notations, scribe: Scribe): void {
  const { label, field = '' } = stat;
  const text = wholeOf(stat);
  const notation = form.get(field);
  if (field === 'name' || (!text && stat.field)) return;
  if (field === 'skill' && kind === 'potions' && /^potions?$/i.test(text)) return;
  if (field === 'variations') return scribe.addProse('note', `${label}: ${text}`);
  if (!notation) {
    const guess = didYouMean(label, [...form.keys()]);
    const hint = guess?.startsWith('Did you mean') ? ` ${guess}` : '';
    return scribe.keep(stat, `No field takes the label "${label}".${hint}`);
  }
  if (PROSE.includes(field)) return scribe.addProse(field, text);
  if (field === 'ritual') return readRitual(stat, form, scribe);
  if (form.has(`${field}-with-focus`) && readTwoFigures(stat, scribe)) return;
  scribe.read(stat, field, notation);
}

export function transcribeForm(block: StatBlock, kind: string, form: Notations): Scribe {
  const scribe = new Scribe(block);
  for (const stat of block.stats) readStat(stat, kind, form, scribe);
  if (kind === 'focus-items') {
    proposeDice(scribe, 'bonus');
    proposeSkills(scribe);
  } else if (!('spell' in scribe.fields)) {
    proposeDice(scribe, 'dice');
    proposeShape(scribe, block.stats.find(({ field }) => field === 'range')?.value ?? '');
  }
  if (kind === 'enchanted-items' && !('complexity' in scribe.fields)) {
    const message =
      '"complexity" is still to be filled in: it is the GM\'s number for how hard it is to build.';
    scribe.notes.push({ line: block.line, field: 'complexity', message });
  }
  return scribe;
}
