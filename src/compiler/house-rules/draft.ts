/** House rules that are not yet in a content folder, read as a build would read them, and what they would change. */
import type { Book, Ruling } from '../../model/compendium.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import { attempt } from '../../model/fields/read-error.ts';
import { figureKey } from '../../model/figure.ts';
import type { Found, System } from '../../model/system.ts';
import type { Ruleset } from '../../model/table.ts';
import { evaluate } from '../../rules/evaluate.ts';
import { rulesetFrom } from '../../rules/ruleset.ts';
import { stockRuleset } from '../../rules/stock.ts';
import { repricer, type Priced } from '../../rules/table-figures.ts';
import { checkLinks, linksOf } from '../links/data-links.ts';
import { ParsedFile } from '../parsed-file.ts';
import { SiteIndex } from '../site/site-index.ts';
import { addHouseRules } from './read-house-rules.ts';

/** What a draft needs of a built site's book. */
export interface DraftBase extends Pick<Book, 'tables'> {
  /** Those that have options or that a house rule replaces, as they are without house rules. */
  rulings: Ruling[];
  rulingIds: string[];
  houseRules: Pick<NonNullable<Book['houseRules']>[number], 'link' | 'path' | 'fields'>[];
}

export function draftBase({ tables, rulings, houseRules = [] }: Book): DraftBase {
  return {
    tables,
    rulings: rulings.flatMap(({ house, ...ruling }) =>
      ruling.options || house?.stock ? { ...ruling, ruling: house?.stock ?? ruling.ruling } : [],
    ),
    rulingIds: rulings.map(({ id }) => id),
    houseRules: houseRules.map(({ link, path, fields }) => ({ link, path, fields })),
  };
}

/** `texts` are all of a table's house rules, by link: `tables/components`. Each diagnostic's `file` is such a link. */
export function checkDraft(
  system: System,
  base: DraftBase,
  texts: Record<string, string>,
): { ruleset: Ruleset; diagnostics: Diagnostic[] } {
  const site = new SiteIndex([system]);
  const { tables } = stockRuleset(rulesetFrom(base));
  const book = Object.assign(site.bookOf(system), { tables, rulings: [...base.rulings] });
  const files = Object.entries(texts).map(([link, text]) => {
    const [folder = '', slug = ''] = link.split('/');
    const id = `${system.id}/${link}`;
    const input = new ParsedFile(
      { file: link, path: `${id}.yaml`, layer: 'added', text },
      { mayBeEmpty: true },
    );
    return { system, folder, slug, id, isMdx: false, input };
  });
  addHouseRules(files, site);
  // With no index of the site's pages, a link need only be safe.
  for (const file of files) checkLinks(file, linksOf(file.input), undefined);
  return { ruleset: rulesetFrom(book), diagnostics: files.flatMap(({ input }) => input.diagnostics) };
}

/** An entry with the figures that move, each with its old value as `stock`, and the rules that it would break. */
export interface MovedEntry extends Pick<Found, 'name' | 'checks'> {
  id: string;
  illegal?: string[];
}

/** How these rules would change entries that have the figures of the rules in force. */
export function movedBy(
  ruleset: Ruleset,
  system: System,
  entries: readonly (Priced & MovedEntry)[],
): MovedEntry[] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const { price, findFor } = repricer(system, ruleset, (link) => byId.get(`${system.id}/${link}`));

  /** For an entry that uses a row of the table's own, and so has no figure in the book to start from. */
  function byTheEngine(entry: Priced): Pick<MovedEntry, 'checks' | 'illegal'> {
    const kind = system.kinds.find(({ id }) => id === entry.kind);
    const { figures } =
      (kind && attempt(() => evaluate(kind, entry.data, { ruleset, find: findFor(entry) }))) ?? {};
    if (!figures) return { checks: [], illegal: ['These rules can no longer work it out.'] };
    const totals = new Map(figures.map((figure) => [figureKey(figure), figure.derivation.total]));
    return {
      checks: entry.checks.map((check) => ({
        ...check,
        effective: totals.get(check.key) ?? check.effective,
      })),
    };
  }

  return entries.flatMap((entry) => {
    const priced = price(entry);
    const after = priced
      ? { checks: priced.checks, illegal: priced.breaches.map(({ message }) => message) }
      : byTheEngine(entry);
    const checks = after.checks.flatMap((check, index) => {
      const was = entry.checks[index]?.effective ?? null;
      return was === null || check.effective === was ? [] : { ...check, stock: was };
    });
    const illegal = entry.illegal || !after.illegal?.length ? undefined : after.illegal;
    return checks.length > 0 || illegal ? { id: entry.id, name: entry.name, checks, illegal } : [];
  });
}
