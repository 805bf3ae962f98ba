/** The ids that pages had before: those that `formerly` names, and those from when a slug lost all its marks. */
import type { Book } from '../../model/compendium.ts';
import type { FieldPath } from '../../model/diagnostic.ts';
import { entryFields } from '../../model/fields/entry-fields.ts';
import type { Reference } from '../../model/system.ts';
import { unmarkedSlug } from '../../model/text/fold.ts';
import { withLinks } from '../../model/text/prose.ts';
import { TOP, fault } from '../content-file.ts';
import { slugFault } from '../content-path.ts';
import type { Filed } from '../layer.ts';
import type { Catalogue } from './link-index.ts';

/** Read ahead of the file's other fields, since any file's links may need them. Its schema reports any fault. */
function statedSlugs({ draft }: Filed): string[] {
  const typed = (draft.data as { formerly?: unknown } | undefined)?.formerly;
  return typed === undefined ? [] : (entryFields.formerly.safeParse(typed).data ?? []);
}

function clashOf(former: string, { id }: Filed, catalogue: Catalogue): string | undefined {
  if (former === id) return `"${former}" is this file's present id.`;
  if (catalogue.has(former)) return `"${former}" is still the id of another file.`;
  const rival = catalogue.movedTo(former);
  return rival && rival !== id ? `"${former}" is already a former id of "${rival}".` : undefined;
}

/** A table's file takes an address over from a built-in entry that has moved, and is told so. */
export function reportTakenOver({ id, draft }: Filed, catalogue: Catalogue): void {
  const holder = catalogue.movedTo(id);
  if (!holder || unmarkedSlug(holder) === id) return;
  const message = `"${id}" is a former id of the built-in "${holder}". Its old links now lead to this file.`;
  const hint = `Rename this file. To replace the built-in entry, name it after "${holder}".`;
  draft.reportAt(TOP, { ...fault('former-id-taken', message, hint), wasAllowed: true });
}

/** To be called once every present id of the layer is in the catalogue, since those come first. */
export function addFormerIds(layer: readonly Filed[], catalogue: Catalogue): void {
  for (const filed of layer) {
    statedSlugs(filed).forEach((slug, index) => {
      const former = `${filed.system.id}/${filed.folder}/${slug}`;
      const clash = slugFault(slug, filed)?.message ?? clashOf(former, filed, catalogue);
      if (!clash) return catalogue.move(former, filed.id);
      const hint = `An address leads to one page. Take "${slug}" out of "formerly".`;
      filed.draft.report({ ...fault('former-id-taken', clash, hint), path: ['formerly', index] });
    });
  }
  for (const filed of layer) {
    for (const slug of [filed.slug, ...statedSlugs(filed)].map(unmarkedSlug)) {
      const former = `${filed.system.id}/${filed.folder}/${slug}`;
      if (!slugFault(slug, filed) && !clashOf(former, filed, catalogue)) catalogue.move(former, filed.id);
    }
  }
}

/** A copy in which each text at or under `path` is changed. Readers share their values, so none is touched. */
function withTexts<T>(value: T, path: FieldPath, change: (text: string) => string): T {
  if (typeof value === 'string') return change(value) as T;
  if (typeof value !== 'object' || value === null) return value;
  const [step, ...rest] = path;
  const changed = (each: unknown, key: string | number): unknown =>
    step === undefined || step === key ? withTexts(each, rest, change) : each;
  if (Array.isArray(value)) return value.map(changed) as T;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, changed(each, key)])) as T;
}

/** The data with every link, in prose or among `references`, leading straight to its page's present id. */
export function withPresentLinks<T>(
  data: T,
  references: readonly Reference[],
  from: string,
  catalogue: Catalogue,
): T {
  if (!catalogue.hasMoves) return data;
  const present = (link: string): string => catalogue.presentLink(link, from);
  const slugIn = (link: string): string => link.slice(link.lastIndexOf('/') + 1);
  return references.reduce(
    (changed, { link, path }) => {
      const now = present(link);
      if (now === link) return changed;
      return withTexts(changed, path, (text) =>
        text.includes('/') ? now : text === slugIn(link) ? slugIn(now) : text,
      );
    },
    withTexts(data, [], (text) => (text.includes('](') ? withLinks(text, present) : text)),
  );
}

/** Leads the links of a book's terms, charts, rulings and credits straight to their pages. */
export function followMoves(book: Book, catalogue: Catalogue): void {
  if (!catalogue.hasMoves) return;
  const { system, terms, tables, rulings, sources, comparison } = book;
  const seeLinks = terms.flatMap(({ see }, index) =>
    see ? { link: see, path: ['terms', index, 'see'] } : [],
  );
  const parts = { terms, tables, rulings, sources, comparison };
  Object.assign(book, withPresentLinks(parts, seeLinks, `${system}/`, catalogue));
}
