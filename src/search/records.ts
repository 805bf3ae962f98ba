/** Everything that can be found, one record for each place that a hit can lead to. */
import type { Book, Chapter, Compendium, Entry, Page } from '../model/compendium.ts';
import { targetOf, urlOf } from '../model/links.ts';
import type { KindOutline, Outline } from '../model/site/outline.ts';
import { cellText } from '../model/table.ts';
import { plainText } from '../model/text/prose.ts';
import type { Hit, Passage } from './hit.ts';
import { cardOf, clip } from './list/card.ts';
import { valueOf, valuesIn } from './list/facets.ts';

export interface SearchRecord extends Passage {
  aliases: string[];
  /** Words that find it although they are not in its text, such as its purpose. */
  keywords?: string[];
  /** The ways in which a player would ask for it. */
  asks?: string[];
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

/** Its aliases, and the names that it had before, as far as its former ids tell them. */
function otherNames({ aliases = [], formerIds = [] }: Partial<Page>): string[] {
  return [...aliases, ...formerIds.map((id) => id.slice(id.lastIndexOf('/') + 1).replaceAll('-', ' '))];
}

export function entryRecord(entry: Entry, kind: KindOutline, url: string = `${entry.id}/`): SearchRecord {
  const { system, name, view, body, checks, slips } = entry;
  const valueNames = kind.facets.flatMap(({ id, type, aliases = {} }) => {
    const values = type === 'choice' ? valuesIn(entry, id) : [];
    return [
      ...values,
      ...Object.keys(aliases).filter((alias) => values.includes(valueOf(aliases[alias] ?? ''))),
    ];
  });
  return {
    hit: { url, name, system, type: 'entry', label: kind.name, card: cardOf(entry) },
    aliases: otherNames(entry),
    keywords: [kind.name, ...valueNames],
    text: sentences([
      entry.data.summary === view.lead ? undefined : entry.data.summary,
      view.lead,
      ...view.sections
        .filter(({ secret }) => !secret)
        .flatMap(({ text, items = [] }) => [text, ...items.flatMap((item) => [item.name, item.text])]),
      ...(body?.passages.flatMap(({ heading, text, hasSecretHeading }) => [
        hasSecretHeading ? '' : heading,
        text,
      ]) ?? []),
      ...view.stats.map(({ label, value }) => `${label}: ${value}`),
      ...[...checks, ...slips].map(({ reason }) => reason),
    ]),
  };
}

function chapterRecords(chapter: Chapter): SearchRecord[] {
  const { id, system, title, summary, body, hidden } = chapter;
  return body.passages.map(({ depth, heading, anchor, text, hasSecretHeading }) => {
    const shared = { system, label: hidden || hasSecretHeading ? 'Secret' : 'Rules' };
    if (depth === 0) {
      const hit: Hit = { ...shared, url: `${id}/`, name: title, type: 'chapter', gist: clip(summary) };
      return { hit, aliases: otherNames(chapter), text: sentences([summary, text]) };
    }
    const url = `${id}/#${anchor}`;
    const hit: Hit = { ...shared, url, name: heading, type: 'section', within: title, gist: clip(text) };
    return { hit, aliases: [], text, keywords: [title] };
  });
}

/** In the game master's copy, a page's secrets are one hit of their own, so that no excerpt mixes them with the rest. */
function secretRecords(page: Entry | Chapter): SearchRecord[] {
  const [name, field] = 'title' in page ? [page.title, page.secret] : [page.name, page.data.secret];
  const passages =
    page.body?.passages.flatMap((each) => [each.hasSecretHeading ? each.heading : '', each.secret]) ?? [];
  const text = sentences([...passages, field]);
  const url = `${page.id}/#content`;
  const hit: Hit = { url, name, system: page.system, type: 'page', label: 'Secret', gist: clip(text) };
  return text ? [{ hit, aliases: [], text }] : [];
}

/** By link: the page's names, the first of them its title, and what it says. */
type Pages = Record<string, [names: string, text: string]>;

const SYSTEM_PAGES: Pages = {
  errata: ['Book errors, Errata, Rulings', 'The book’s errors and our rulings, for'],
  glossary: ['Glossary, Definitions', 'What the words mean in'],
  charts: ['Charts, Tables', 'Every chart of'],
  rules: ['Rules, Chapters', 'Every chapter of'],
  tools: ['Tools', 'Tools for playing'],
};

const SITE_PAGES: Pages = {
  packs: [
    'Your packs, Packs, Shared cards',
    'Share homebrew with your players or GM: a file, link or QR code.',
  ],
  print: ['Print, Print cards, Spell cards', 'Print any entries as cards or as a booklet.'],
  offline: [
    'Save for offline, Offline, Install',
    'Keep the site on this device, for a game with no internet.',
  ],
  contribute: ['Contribute, Add a spell, Report a mistake, GitHub', 'Send in a spell or a correction.'],
  compare: ['Compare the systems', 'What magic costs in each game, how it fails and how it is stored.'],
  about: ['About and credits, About, Credits', 'How the numbers are checked, and whose games these are.'],
};

function pageRecords(pages: Pages, system?: Outline): SearchRecord[] {
  return Object.entries(pages).map(([link, [names, said]]) => {
    const [name = '', ...aliases] = names.split(', ');
    const [url, text] = system ? [`${system.id}/${link}/`, `${said} ${system.name}.`] : [`${link}/`, said];
    const hit: Hit = { url, name, system: system?.id ?? '', type: 'page', label: 'Page', gist: text };
    return { hit, aliases, text };
  });
}

/** A ruling's code, and the same without its leading zero: `E05` and `E5`. */
function codesOf(id: string): string[] {
  return [...new Set([id, id.replace(/(?<=\D)0+(?=\d)/, '')])];
}

function bookRecords(
  { id: system, kinds, tools }: Outline,
  { terms, rulings, tables, houseRules }: Book,
): SearchRecord[] {
  function record(type: Hit['type'], label: string, link: string, name: string, text: string): SearchRecord {
    return {
      hit: { url: linkTo(link, system), name, system, type, label, gist: clip(text) },
      aliases: [],
      text,
    };
  }
  const house = houseRules?.flatMap(({ title, why }) => [title, why]) ?? ['Make house rules for your group.'];
  return [
    {
      ...record('chapter', 'House rules', 'our-table', 'Our table', sentences(house)),
      aliases: ['House rules'],
    },
    ...kinds.map(({ id, plural, summary }) => ({ ...record('list', 'List', id, plural, summary), text: '' })),
    ...terms.map((term) => ({
      ...record('term', 'Glossary', `glossary/${term.slug}`, term.name, sentences([term.definition])),
      aliases: otherNames(term),
    })),
    ...tools.map(({ id, name, summary }) => record('tool', 'Tool', `tools/${id}`, name, summary)),
    ...rulings.map(({ id, title, ruling, book, why }) => ({
      ...record('ruling', `Our ruling ${id}`, `rulings/${id}`, title, sentences([ruling, book, why])),
      aliases: codesOf(id),
    })),
    ...Object.values(tables).map(({ id, title, note, rows, columns }) => {
      const cells = rows.map((row) => columns.map((column) => cellText(row, column)));
      const lines = cells.map((line) => line.filter(Boolean).join(', '));
      return {
        ...record('chart', 'Chart', `tables/${id}`, title, sentences([note, ...lines])),
        keywords: rows.flatMap(({ aliases = [] }) => aliases),
      };
    }),
  ];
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

/** System by system, with each list's entries in its order and each chapter's sections straight after it. */
export function recordsOf(
  { books, entries, chapters }: Compendium,
  systems: readonly Outline[],
): SearchRecord[] {
  const inSystems = books.flatMap((book) => {
    const system = systems.find(({ id }) => id === book.system);
    if (!system) return [];
    const records = [
      ...system.kinds.flatMap((kind) =>
        entries
          .filter((entry) => entry.system === system.id && entry.kind === kind.id)
          .map((entry) => entryRecord(entry, kind)),
      ),
      ...chapters.filter((chapter) => chapter.system === system.id).flatMap(chapterRecords),
      ...bookRecords(system, book),
      ...pageRecords(SYSTEM_PAGES, system),
    ];
    return withAsks(records, book);
  });
  return [...inSystems, ...[...entries, ...chapters].flatMap(secretRecords), ...pageRecords(SITE_PAGES)];
}
