import type { Book, Source } from '../model/compendium.ts';
import type { Reference, System } from '../model/system.ts';
import { chartProblems } from '../rules/chart-problems.ts';
import {
  comparisonSchema,
  rulingSchema,
  sourcesSchema,
  tableSchema,
  termSchema,
  vocabularySchema,
} from './book-schemas.ts';
import type { Shelved } from './content-path.ts';
import type { Draft } from './draft.ts';
import { rulingLink } from './links/data-links.ts';

export const DEFAULT_SOURCE = 'homebrew';

const STANDING_SOURCES: Record<string, Source> = {
  [DEFAULT_SOURCE]: { title: 'Homebrew', credit: 'Written by a player. It is in no rulebook.' },
  ours: { title: 'Our example', credit: 'Written for this compendium, as an example. It is in no rulebook.' },
};

export function emptyBook({ id }: System): Book {
  const comparison = { cost: '', failure: '', storage: '' };
  return {
    system: id,
    tables: {},
    rulings: [],
    terms: [],
    vocabulary: { synonyms: [], asks: [] },
    sources: { ...STANDING_SOURCES },
    comparison,
    printedIn: {},
    backlinks: {},
  };
}

function addTable(book: Book, { system, slug }: Shelved, draft: Draft): Reference[] {
  const table = draft.readAs(tableSchema);
  if (!table) return [];
  const chart = { id: slug, ...table };
  // A new object, since a Ruleset is made once for each.
  book.tables = { ...book.tables, [slug]: chart };
  const schema = system.charts?.[slug];
  for (const problem of schema ? chartProblems(chart, schema) : []) draft.report(problem);
  table.rows.forEach(({ id }, index) => {
    if (table.rows.findIndex((row) => row.id === id) === index) return;
    const message = `Two rows have the id "${id}".`;
    draft.report({ severity: 'error', code: 'duplicate-id', path: ['rows', index, 'id'], message });
  });
  const cited = [
    { ruling: table.ruling, path: ['ruling'] },
    ...table.rows.map(({ ruling }, index) => ({ ruling, path: ['rows', index, 'ruling'] })),
  ];
  return cited.flatMap(({ ruling, path }) => (ruling ? { link: rulingLink(ruling), path } : []));
}

function addSources(book: Book, draft: Draft): void {
  for (const [id, source] of Object.entries(draft.readAs(sourcesSchema) ?? {})) {
    if (!Object.hasOwn(book.sources, id)) book.sources[id] = source;
    else {
      const message = `There is already a source "${id}".`;
      draft.report({
        severity: 'error',
        code: 'duplicate-id',
        path: [id],
        message,
        hint: 'Give yours another id.',
      });
    }
  }
}

function addVocabulary({ vocabulary }: Book, draft: Draft): Reference[] {
  const { synonyms = {}, asks = {} } = draft.readAs(vocabularySchema) ?? {};
  vocabulary.synonyms.push(...Object.entries(synonyms).map(([word, others]) => ({ word, others })));
  vocabulary.asks.push(...Object.entries(asks).map(([link, questions]) => ({ link, questions })));
  return Object.keys(asks).map((link) => ({ link, path: ['asks', link] }));
}

/** Adds a chart, ruling, term, vocabulary, list of sources or comparison to its book. Gives the file's typed links. */
export function addToBook(book: Book, shelved: Shelved, draft: Draft): Reference[] {
  const { folder, slug } = shelved;
  if (folder === 'tables') return addTable(book, shelved, draft);
  if (folder === 'search') return addVocabulary(book, draft);
  if (folder === 'glossary') {
    const term = draft.readAs(termSchema);
    if (term) book.terms = [...book.terms.filter((other) => other.slug !== slug), { slug, ...term }];
    return term?.see ? [{ link: term.see, path: ['see'] }] : [];
  }
  if (folder === 'rulings') {
    const ruling = draft.readAs(rulingSchema);
    if (ruling) book.rulings.push({ id: slug.toUpperCase(), ...ruling });
  } else if (slug === 'sources') addSources(book, draft);
  else book.comparison = draft.readAs(comparisonSchema) ?? book.comparison;
  return [];
}
