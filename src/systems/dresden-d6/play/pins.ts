import { slugify } from '../../../model/text/fold.ts';
import type { Journal, Pin } from './journal.ts';
import { LIMITS } from './limits.ts';
import { Refusal } from './wizard.ts';

/** A design replaces its namesake, in the same place. */
export function pinned(journal: Journal, pin: Pin): Journal {
  const { pins } = journal;
  if (pins.some(({ id }) => id === pin.id))
    return { ...journal, pins: pins.map((each) => (each.id === pin.id ? pin : each)) };
  if (pins.length >= LIMITS.entries) throw new Refusal(`A journal holds at most ${LIMITS.entries} pins.`);
  return { ...journal, pins: [...pins, pin] };
}

/** The name, numbered if need be, under which a design replaces no other design. */
export function freeName({ pins, wizards }: Journal, name: string, link: string): string {
  const others = [...pins, ...wizards.flatMap(({ holdings }) => holdings)].filter(
    ({ design }) => design && design !== link,
  );
  const taken = new Set(others.map((other) => slugify(other.name)));
  let free = name;
  for (let count = 2; taken.has(slugify(free)); count++) free = `${name} ${count}`;
  return free;
}

export function unpinned(journal: Journal, id: string): Journal {
  return { ...journal, pins: journal.pins.filter((pin) => pin.id !== id) };
}

/** Imported pins only add. A design that differs from its namesake is kept beside it. */
export function withPins(present: Journal, imported: Pin[]): Journal {
  const marked = (name: string): string => `${name.slice(0, LIMITS.name - 20)} (imported)`;
  let journal = present;
  for (const pin of imported) {
    const clashes = ({ id }: Pin): boolean =>
      journal.pins.some((each) => each.id === id && each.design !== pin.design);
    let copy = pin;
    while (clashes(copy)) copy = { ...pin, id: `${copy.id}-imported`, name: marked(pin.name) };
    journal = pinned(journal, copy);
  }
  return journal;
}
