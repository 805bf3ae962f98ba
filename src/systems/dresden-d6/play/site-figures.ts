/** Brings the journal's copies of entries up to date with the site. */
import type { Holding, Journal, Pin } from './journal.ts';
import { LIMITS } from './limits.ts';

/** An entry kept under its former id and its present one is kept once, with all its doses. */
function joined(holdings: Holding[]): Holding[] {
  const byId = new Map<string, Holding>();
  for (const holding of holdings) {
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
  return [...byId.values()];
}

/**
 * The journal with the site's present ids, names and figures. What the site lacks keeps its copy.
 * `site` holds each entry under its former ids too, and each design under its link.
 */
export function withSiteFigures(journal: Journal, site: ReadonlyMap<string, Pin>): Journal {
  const fresh = <Kept extends Pin>(kept: Kept): Kept =>
    kept.design
      ? { ...kept, play: site.get(kept.design)?.play ?? kept.play }
      : { ...kept, ...site.get(kept.id.normalize()) };
  const wizards = journal.wizards.map((wizard) => ({
    ...wizard,
    holdings: joined(wizard.holdings.map(fresh)),
  }));
  const pins = new Map(journal.pins.map(fresh).map((pin) => [pin.id, pin]));
  return { ...journal, wizards, pins: [...pins.values()] };
}
