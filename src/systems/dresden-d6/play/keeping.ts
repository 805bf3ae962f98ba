/** Pins, imports, and keeping the journal's copies in step with the site. */
import type { Holding, Journal, Pin } from './journal.ts';
import { MOST } from './limits.ts';
import { Refusal } from './wizard.ts';

/** A design replaces its namesake, in the same place. */
export function pinned(journal: Journal, pin: Pin): Journal {
  const { pins } = journal;
  if (pins.some(({ id }) => id === pin.id))
    return { ...journal, pins: pins.map((each) => (each.id === pin.id ? pin : each)) };
  if (pins.length >= MOST.entries) throw new Refusal(`A journal holds at most ${MOST.entries} pins.`);
  return { ...journal, pins: [...pins, pin] };
}

export function unpinned(journal: Journal, id: string): Journal {
  return { ...journal, pins: journal.pins.filter((pin) => pin.id !== id) };
}

/** An entry kept under its former id and its present one is kept once, with all its doses. */
function joined(holdings: Holding[]): Holding[] {
  const byId = new Map<string, Holding>();
  for (const holding of holdings) {
    const { ready = 0, spent = 0 } = byId.get(holding.id) ?? {};
    byId.set(holding.id, {
      ...holding,
      ready:
        holding.play.kind === 'potions'
          ? Math.min(ready + holding.ready, MOST.count)
          : Math.max(ready, holding.ready),
      spent: Math.max(spent, holding.spent),
    });
  }
  return [...byId.values()];
}

/**
 * The journal with the site's present ids, names and figures. What the site lacks keeps its copy.
 * `site` holds each entry under its former ids too.
 */
export function freshened(journal: Journal, site: ReadonlyMap<string, Pin>): Journal {
  const fresh = <Kept extends Pin>(kept: Kept): Kept => ({ ...kept, ...site.get(kept.id.normalize()) });
  const wizards = journal.wizards.map((wizard) => ({
    ...wizard,
    holdings: joined(wizard.holdings.map(fresh)),
  }));
  const pins = new Map(journal.pins.map(fresh).map((pin) => [pin.id, pin]));
  return { ...journal, wizards, pins: [...pins.values()] };
}

/** Imported pins only add. A design that differs from its namesake is kept beside it. */
export function withPins(present: Journal, imported: Pin[]): Journal {
  const marked = (name: string): string => `${name.slice(0, MOST.name - 20)} (imported)`;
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
