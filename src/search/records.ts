/** Everything that can be found, one record for each place that a hit can lead to. */
import type { Book, Chapter, Compendium, Entry } from '../model/compendium.ts';
import { targetOf, urlOf } from '../model/links.ts';
import type { Kind, System } from '../model/system.ts';
import { cellText } from '../model/table.ts';
import { plainText } from '../model/text/prose.ts';
import type { Hit } from './hit.ts';
import { cardOf, clip } from './list/card.ts';
import { facetsOf, valuesIn, type ListFacet } from './list/facets.ts';

export interface SearchRecord {
  hit: Hit;
  aliases: string[];
  /** Empty where only the name can be found. */
  text: string;
  /** Words that find it although they are not in its text, such as another name for its element. */
  keywords?: string[];
  /** The ways in which a player would ask for it. */
  asks?: string[];
  /** Its values for field queries, besides `system`. */
  fields: Record<string, string[]>;
}

function linkTo(link: string, system: string): string {
  return urlOf(targetOf(link, system), '');
}

function sentences(parts: (string | undefined)[]): string {
  const said = parts.flatMap((part) => plainText(part ?? '').split('\n'));
  return said
    .map((part) => part.trim().replace(/^- /, ''))
    .filter(Boolean)
    .map((part) => (/[.!?:…]$/.test(part) ? part : `${part}.`))
    .join(' ');
}

export function entryRecord(
  entry: Entry,
  kind: Pick<Kind, 'id' | 'name'>,
  facets: readonly ListFacet[],
): SearchRecord {
  const { id, system, name, aliases, view, body, checks, slips } = entry;
  const fields = Object.fromEntries(facets.map((facet) => [facet.id, valuesIn(entry, facet.id)]));
  const otherNames = facets.flatMap((facet) =>
    Object.entries(facet.aliases).flatMap(([alias, value]) =>
      fields[facet.id]?.includes(value) ? alias : [],
    ),
  );
  return {
    hit: { url: `${id}/`, name, system, type: 'entry', label: kind.name, card: cardOf(entry) },
    aliases,
    keywords: [kind.name, ...otherNames],
    text: sentences([
      entry.data.summary === view.lead ? undefined : entry.data.summary,
      view.lead,
      ...view.sections.flatMap(({ text, items = [] }) => [
        text,
        ...items.flatMap((item) => [item.name, item.text]),
      ]),
      ...(body?.passages.flatMap(({ heading, text }) => [heading, text]) ?? []),
      ...view.stats.map(({ label, value }) => `${label}: ${value}`),
      ...[...checks, ...slips].map(({ reason }) => reason),
    ]),
    fields: { ...fields, kind: [kind.id, ...(fields.kind ?? [])] },
  };
}

/** The kind's entries, its list, and the pages for its facets' values. */
function kindRecords(system: string, kind: Kind, entries: readonly Entry[]): SearchRecord[] {
  const facets = facetsOf(kind, entries);
  const list = (path: string, name: string, aliases: string[], gist: string): SearchRecord => ({
    hit: { url: `${system}/${kind.id}/${path}`, name, system, type: 'list', label: 'List', gist },
    aliases,
    text: '',
    fields: {},
  });
  const valuePages = facets
    .filter(({ pages }) => pages)
    .flatMap(({ id, label, values, labels, aliases }) =>
      values.map((value, place) => {
        const name = labels[place] ?? value;
        const others = Object.keys(aliases).filter((alias) => aliases[alias] === value);
        const gist = `${kind.plural} by ${label.toLowerCase()}.`;
        return list(`by-${id}/${value}/`, `${name}: ${kind.plural.toLowerCase()}`, [name, ...others], gist);
      }),
    );
  return [
    ...entries.map((entry) => entryRecord(entry, kind, facets)),
    list('', kind.plural, [], clip(kind.summary)),
    ...valuePages,
  ];
}

function chapterRecords({ id, system, title, summary, aliases, body, secret }: Chapter): SearchRecord[] {
  return body.passages.map(({ depth, heading, anchor, text }) => {
    const shared = { system, label: 'Rules' };
    const fields = { kind: ['rules'] };
    if (depth === 0) {
      const hit: Hit = { ...shared, url: `${id}/`, name: title, type: 'chapter', gist: clip(summary) };
      return { hit, aliases, text: sentences([summary, text, secret]), fields };
    }
    const url = `${id}/#${anchor}`;
    const hit: Hit = { ...shared, url, name: heading, type: 'section', within: title, gist: clip(text) };
    return { hit, aliases: [], text, keywords: [title], fields };
  });
}

function bookRecords(
  { id: system, tools }: System,
  { terms, rulings, tables, houseRules }: Book,
): SearchRecord[] {
  const record = (
    type: Hit['type'],
    label: string,
    link: string,
    name: string,
    text: string,
    aliases: string[] = [],
  ): SearchRecord => ({
    hit: { url: linkTo(link, system), name, system, type, label, gist: clip(text) },
    aliases,
    text,
    fields: { kind: [label === 'Glossary' ? 'glossary' : `${type}s`] },
  });
  const house = sentences(houseRules?.flatMap(({ title, why }) => [title, why]) ?? []);
  const ourTable = record('chapter', 'House rules', 'our-table', 'Our table', house, ['House rules']);
  return [
    ...(houseRules ? [{ ...ourTable, fields: { kind: ['rules'] } }] : []),
    ...terms.map(({ slug, name, definition, aliases }) =>
      record('term', 'Glossary', `glossary/${slug}`, name, sentences([definition]), aliases),
    ),
    ...tools.map(({ id, name, summary }) => record('tool', 'Tool', `tools/${id}`, name, summary)),
    ...rulings.map(({ id, title, ruling, book, why }) =>
      record('ruling', `Our ruling ${id}`, `rulings/${id}`, title, sentences([ruling, book, why]), [id]),
    ),
    ...Object.values(tables).map(({ id, title, note, rows, columns }) => {
      const lines = rows.map((row) =>
        columns
          .map((column) => cellText(row, column))
          .filter(Boolean)
          .join(', '),
      );
      const otherNames = rows.flatMap(({ aliases = [] }) => aliases);
      return {
        ...record('chart', 'Chart', `tables/${id}`, title, sentences([note, ...lines])),
        keywords: otherNames,
      };
    }),
  ];
}

/** The page of packs serves every system, and is listed under the first. */
function packsRecord(system: string): SearchRecord {
  const text =
    'Share your own spells and items as cards, and hand a pack of them round as a file, a link or a QR code.';
  return {
    hit: { url: 'packs/', name: 'Your packs', system, type: 'tool', label: 'Tool', gist: text },
    aliases: ['Packs', 'Shared cards'],
    text,
    asks: [
      'share my homebrew with my players',
      'send my design to the GM',
      'import or remove a pack',
      'scan a QR code',
    ],
    fields: { kind: ['tools'] },
  };
}

/** An ask for a chart's row or a part of an entry goes to the whole. One for a heading that is gone is dropped. */
function withAsks(records: SearchRecord[], { system, vocabulary }: Book): SearchRecord[] {
  const byUrl = new Map(records.map((record) => [record.hit.url, record]));
  for (const { link, questions } of vocabulary.asks) {
    const whole = byUrl.get(linkTo(link.replace(/[?#].*/, ''), system));
    const record = byUrl.get(linkTo(link, system)) ?? (whole?.hit.type === 'chapter' ? undefined : whole);
    if (record) record.asks = [...(record.asks ?? []), ...questions];
  }
  return records;
}

/** System by system, with each chapter's sections straight after it. */
export function recordsOf(
  { books, entries, chapters }: Compendium,
  systems: readonly System[],
): SearchRecord[] {
  return books.flatMap((book) => {
    const system = systems.find(({ id }) => id === book.system);
    if (!system) return [];
    const own = entries.filter((entry) => entry.system === system.id);
    const records = [
      ...system.kinds.flatMap((kind) =>
        kindRecords(
          system.id,
          kind,
          own.filter((entry) => entry.kind === kind.id),
        ),
      ),
      ...chapters.filter((chapter) => chapter.system === system.id).flatMap(chapterRecords),
      ...bookRecords(system, book),
      ...(book === books[0] ? [packsRecord(system.id)] : []),
    ];
    return withAsks(records, book);
  });
}
