/** The sorts of field that the forms are made of. */
import { readInteger, saysNone, type Bounds } from '../../../model/fields/readers.ts';
import type { PricedRow, Ruleset } from '../charts.ts';
import { formatComponent, readComponent, type Component, type ComponentId } from '../notation/component.ts';
import { formatDice, readDice, type Dice } from '../notation/dice.ts';
import { BETWEEN_ELEMENTS, formatElement, readElement, type ElementUse } from '../notation/element.ts';
import { formatModifier, readModifier, type Modifier } from '../notation/modifier.ts';
import { rowName, rowReader } from '../notation/row.ts';
import { readStoredSpell, type StoredSpell } from '../notation/stored-spell.ts';
import { betweenRows, formatTerm, readTerm, sizesOf, type Term } from '../notation/term.ts';
import type { Notation } from './form.ts';

export function unlessNone<Value>(read: (typed: string) => Value): (typed: string) => Value | undefined {
  return (typed) => (saysNone(typed) ? undefined : read(typed));
}

export function proseField(description: string): Notation<string> {
  return { description, read: unlessNone(String), write: String };
}

export function numberField(description: string, bounds: Bounds = {}): Notation<number> {
  return { description, read: (typed) => readInteger(typed, bounds), write: String };
}

/** A number of things, of which none is the same as leaving the field out. */
export function countField(description: string): Notation<number> {
  return {
    description,
    read: unlessNone((typed) => readInteger(typed, { max: 999 }) || undefined),
    write: String,
  };
}

export function diceField(description: string): Notation<Dice> {
  return { description, read: unlessNone(readDice), write: formatDice, examples: ['2D', '4D', '6D'] };
}

export function componentField(id: ComponentId, description: string): Notation<Component> {
  return {
    description,
    read: (typed) => readComponent(typed, id),
    write: (component) => formatComponent(component, id),
  };
}

export function rowField(description: string, rows: PricedRow[]): Notation<string> {
  const examples = rows.map(({ id }) => rowName(id));
  return { description, read: unlessNone(rowReader(rows)), write: rowName, examples };
}

/** The term that a row starts as when it is first chosen. */
export function usualTerm(row: PricedRow): Term {
  const sizes = sizesOf(row);
  if (!sizes) return { id: row.id };
  if (row['each-high'] !== undefined) return { id: row.id, size: Number(row.per), height: sizes.min };
  return { id: row.id, size: sizes.min };
}

export function termsField(description: string, rows: PricedRow[]): Notation<Term> {
  const examples = rows.map((row) => formatTerm(usualTerm(row)));
  return {
    description,
    read: (typed) => readTerm(typed, rows),
    write: formatTerm,
    examples,
    separator: betweenRows(rows),
  };
}

export function elementsField(description: string, ruleset: Ruleset): Notation<ElementUse> {
  return {
    description: `${description} "Spirit or Air" offers a choice, and "Air?" shows doubt.`,
    read: (typed) => readElement(typed, ruleset),
    write: (use) => formatElement(use, ruleset),
    examples: Object.keys(ruleset.charts.elements).map((id) => formatElement({ anyOf: [id] }, ruleset)),
    separator: BETWEEN_ELEMENTS,
  };
}

export function storedSpellField(description: string): Notation<StoredSpell> {
  return {
    description: `${description} Give its id, such as spells/fuego, or just its difficulty.`,
    read: unlessNone(readStoredSpell),
    write: String,
  };
}

export const gmModifierField: Notation<Modifier> = {
  description: 'What the GM adds or takes off for something that no chart prices, and why: "+5 for healing".',
  read: unlessNone(readModifier),
  write: formatModifier,
};

/** The words of an entry. */
export interface Wording {
  description?: string;
  effect?: string;
  note?: string;
}

export const wordingForm = {
  description: proseField('A sentence or two that introduce it.'),
  effect: proseField('What it does, with any rules of its own.'),
  note: proseField('Variations, limits and trivia.'),
};
