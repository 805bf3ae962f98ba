/** The ids that pages had before: those that `formerly` names, and those from when a slug lost all its marks. */
import type { Book } from '../../model/compendium.ts';
import { errorAt } from '../../model/diagnostic.ts';
import { entryFields } from '../../model/fields/entry-fields.ts';
import type { Reference } from '../../model/system.ts';
import { unmarkedSlug } from '../../model/text/fold.ts';
import { withLinks } from '../../model/text/prose.ts';
import { TOP } from '../content-file.ts';
import { slugError, type SourceFile } from '../content-path.ts';
import { withTexts, valueAt } from '../field-path.ts';
import { proseLinks } from './data-links.ts';
import type { LinkIndex } from './link-index.ts';

/** Read ahead of the file's other fields, since any file's links may need them. Its schema reports any error. */
function statedSlugs({ input }: SourceFile): string[] {
  const typed = valueAt(input.data, ['formerly']);
  return typed === undefined ? [] : (entryFields.formerly.safeParse(typed).data ?? []);
}

function clashOf(former: string, { id }: SourceFile, index: LinkIndex): string | undefined {
  if (former === id) return `"${former}" is this file's present id.`;
  if (index.has(former)) return `"${former}" is still the id of another file.`;
  const rival = index.moved.get(former);
  return rival && rival !== id ? `"${former}" is already a former id of "${rival}".` : undefined;
}

/** A table's file takes an address over from a built-in entry that has moved, and is told so. */
export function reportTakenOver({ id, input }: SourceFile, index: LinkIndex): void {
  const holder = index.moved.get(id);
  if (!holder || unmarkedSlug(holder) === id) return;
  const message = `"${id}" is a former id of the built-in "${holder}". Its old links now lead to this file.`;
  const hint = `Rename this file. To replace the built-in entry, name it after "${holder}".`;
  input.reportAt(TOP, { severity: 'warning', code: 'former-id-taken', message, hint });
}

/** To be called once every present id of the files is in the index, since those come first. */
export function addFormerIds(files: readonly SourceFile[], index: LinkIndex): void {
  for (const file of files) {
    statedSlugs(file).forEach((slug, position) => {
      const former = `${file.system.id}/${file.folder}/${slug}`;
      const clash = slugError(slug, file)?.message ?? clashOf(former, file, index);
      if (!clash) return void index.moved.set(former, file.id);
      const hint = `An address leads to one page. Take "${slug}" out of "formerly".`;
      file.input.report(errorAt(['formerly', position], 'former-id-taken', clash, hint));
    });
  }
  for (const file of files) {
    for (const slug of [file.slug, ...statedSlugs(file)].map(unmarkedSlug)) {
      const former = `${file.system.id}/${file.folder}/${slug}`;
      if (!slugError(slug, file) && !clashOf(former, file, index)) index.moved.set(former, file.id);
    }
  }
}

/** The data with every link, in prose or among `references`, leading straight to its page's present id. */
export function withPresentLinks<T>(
  data: T,
  references: readonly Reference[],
  present: (link: string) => string,
): T {
  const slugIn = (link: string): string => link.slice(link.lastIndexOf('/') + 1);
  const hasMoved = ({ link }: Reference): boolean => present(link) !== link;
  const inProse = proseLinks(data).some(hasMoved)
    ? withTexts(data, [], (text) => withLinks(text, present))
    : data;
  return references.filter(hasMoved).reduce((changed, { link, path }) => {
    const now = present(link);
    return withTexts(changed, path, (text) =>
      text.includes('/') ? now : text === slugIn(link) ? slugIn(now) : text,
    );
  }, inProse);
}

/** Leads the links of a book's terms, charts, rulings and credits straight to their pages. */
export function followMoves(book: Book, index: LinkIndex): void {
  const { system, terms, tables, rulings, sources, comparison } = book;
  const seeLinks = terms.flatMap(({ see }, index) =>
    see ? { link: see, path: ['terms', index, 'see'] } : [],
  );
  const parts = { terms, tables, rulings, sources, comparison };
  const present = (link: string): string => index.presentLink(link, `${system}/`);
  Object.assign(book, withPresentLinks(parts, seeLinks, present));
}
