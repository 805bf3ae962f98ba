/** The journal's copies of entries: pinning them, and keeping them up to date with the site. */
import { Refusal } from '../../../model/fields/read-error.ts';
import type { Holding, Pin, Wizard } from './journal.ts';
import { LIMITS } from './limits.ts';

/** Today's entries: each under its id and its former ids, and each design under its link. */
export type Latest = ReadonlyMap<string, Pin>;

export const latestKey = ({ id, design }: Pin): string => design ?? id.normalize();

/** What the site lacks keeps its copy. A design keeps the id and the name that it was saved under. */
function refreshed<Kept extends Pin>(kept: Kept, latest: Latest): Kept {
  const { id, name, play = kept.play } = latest.get(latestKey(kept)) ?? kept;
  return kept.design ? { ...kept, play } : { ...kept, id, name, play };
}

/** An entry that was kept under both its former id and its present one is kept once, with all its doses. */
export function withLatest<Holder extends Pick<Wizard, 'holdings'>>(wizard: Holder, latest: Latest): Holder {
  const byId = new Map<string, Holding>();
  for (const holding of wizard.holdings.map((each) => refreshed(each, latest))) {
    const { ready = 0, spent = 0 } = byId.get(holding.id) ?? {};
    byId.set(holding.id, {
      ...holding,
      ready:
        holding.play.kind === 'potions'
          ? Math.min(ready + holding.ready, LIMITS.count)
          : Math.max(ready, holding.ready),
      spent: Math.max(spent, holding.spent),
    });
  }
  return { ...wizard, holdings: [...byId.values()] };
}

export function latestPins(pins: Pin[], latest: Latest): Pin[] {
  return [...new Map(pins.map((pin) => refreshed(pin, latest)).map((pin) => [pin.id, pin])).values()];
}

/** A later copy of a pin takes its place. */
export function pinned(pins: Pin[], pin: Pin): Pin[] {
  if (pins.some(({ id }) => id === pin.id)) return pins.map((each) => (each.id === pin.id ? pin : each));
  if (pins.length >= LIMITS.entries) throw new Refusal(`A journal holds at most ${LIMITS.entries} pins.`);
  return [...pins, pin];
}

export function unpinned(pins: Pin[], id: string): Pin[] {
  return pins.filter((pin) => pin.id !== id);
}

/** Imported pins only add. Of two versions of one design nothing tells which is later, so both are kept. */
export function withImportedPins(present: Pin[], imported: Pin[]): Pin[] {
  const marked = (name: string): string => `${name.slice(0, LIMITS.name - 20)} (imported)`;
  return imported.reduce((pins, pin) => {
    const clashes = ({ id }: Pin): boolean =>
      pins.some((each) => each.id === id && each.design !== pin.design);
    let copy = pin;
    while (clashes(copy)) copy = { ...pin, id: `${copy.id}-imported`, name: marked(pin.name) };
    return pinned(pins, copy);
  }, present);
}
