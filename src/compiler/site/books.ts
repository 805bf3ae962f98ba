import type { z } from 'zod';
import {
  comparisonSchema,
  rulingSchema,
  sourcesSchema,
  termSchema,
  vocabularySchema,
} from '../../model/book-schemas.ts';
import type { Book } from '../../model/compendium.ts';
import { errorAt } from '../../model/diagnostic.ts';
import type { System } from '../../model/system.ts';
import { withCells } from '../cells.ts';
import type { SourceFile } from '../content-path.ts';
import type { Input } from '../input.ts';
import { rulingLink } from '../links/data-links.ts';
import { readChart } from './read-chart.ts';

function addTable(book: Book, { system, slug, input }: SourceFile<System>): void {
  const table = readChart(input, slug, system.charts?.[slug]);
  if (!table) return;
  // A new object, since a Ruleset is made once for each.
  book.tables = { ...book.tables, [slug]: table };
  for (const [at, { ruling }] of [table, ...table.rows].entries())
    if (ruling)
      input.references.push({
        link: rulingLink(ruling),
        path: at > 0 ? ['rows', at - 1, 'ruling'] : ['ruling'],
      });
}

function addSources(book: Book, input: Input): void {
  for (const [id, source] of Object.entries(input.readAs(sourcesSchema) ?? {})) {
    // A system may name the common sources in its own way.
    if (input.file.layer === 'built-in' || input.file.declares || !Object.hasOwn(book.sources, id))
      book.sources[id] = source;
    else {
      const message = `There is already a source "${id}".`;
      input.report(errorAt([id], 'duplicate-id', message, 'Give yours another id.'));
    }
  }
}

/** Adds a chart, ruling, term, vocabulary, list of sources or comparison to its book, and notes the file's typed links. */
export function addToBook(book: Book, file: SourceFile<System>): void {
  const { system, folder, slug, input } = file;
  const read = <T>(schema: z.ZodType<T>): T | undefined =>
    withCells(input.readAs(schema), book.tables, input);
  if (folder === 'tables') addTable(book, file);
  else if (folder === 'kinds') {
    const { links = [] } = system.kinds.find(({ id }) => id === slug)?.declaration ?? {};
    input.references.push(...links.map(({ link }, index) => ({ link, path: ['links', index, 'link'] })));
  } else if (folder === 'search') {
    const { synonyms = {}, asks = {} } = input.readAs(vocabularySchema) ?? {};
    book.vocabulary.synonyms.push(...Object.entries(synonyms).map(([word, others]) => ({ word, others })));
    book.vocabulary.asks.push(...Object.entries(asks).map(([link, questions]) => ({ link, questions })));
    input.references.push(...Object.keys(asks).map((link) => ({ link, path: ['asks', link] })));
  } else if (folder === 'glossary') {
    const term = read(termSchema);
    if (term) book.terms = [...book.terms.filter((other) => other.slug !== slug), { slug, ...term }];
    if (term?.see) input.references.push({ link: term.see, path: ['see'] });
  } else if (folder === 'rulings') {
    const ruling = read(rulingSchema);
    if (ruling) book.rulings.push({ id: slug.toUpperCase(), ...ruling });
  } else if (slug === 'sources') addSources(book, input);
  else if (slug === 'comparison') book.comparison = read(comparisonSchema) ?? book.comparison;
}

/** Gives a built-in file's prose the table's numbers. What the book says, and our reason, keep the book's. */
export function refill(book: Book, file: SourceFile<System>): void {
  const { folder, slug, input } = file;
  if (folder === 'glossary' || (!folder && slug === 'comparison')) addToBook(book, file);
  const held = folder === 'rulings' && book.rulings.find(({ id }) => id === slug.toUpperCase());
  if (!held) return;
  const filled = withCells(input.readAs(rulingSchema), book.tables, input);
  const chosen = held.options?.findIndex(({ ruling }) => ruling === held.ruling) ?? -1;
  held.ruling = (held.house ? filled?.options?.[chosen] : filled)?.ruling ?? held.ruling;
}
