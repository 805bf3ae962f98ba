import { existsSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { loadContent, systemIds } from '../astro/content/load.ts';
import { shownPath, textOf } from '../astro/content/read-folder.ts';
import { settingsFor, type Settings } from '../astro/settings.ts';
import type { Checked, CompiledSite } from '../compiler/compile-site.ts';
import type { ContentFile } from '../compiler/content-file.ts';
import { CONTENT_NAME } from '../compiler/content-path.ts';
import { ParsedFile } from '../compiler/parsed-file.ts';
import type { Entry } from '../model/compendium.ts';
import { hasErrors, type Diagnostic } from '../model/diagnostic.ts';
import { UsageError } from '../model/fields/read-error.ts';
import { slugify } from '../model/text/fold.ts';
import { nearest } from '../model/text/near-miss.ts';
import { asText, printable } from '../output/report.ts';
import { fenced, workingText } from '../output/working-text.ts';
import { paintFor } from './terminal.ts';

interface Options {
  content?: string;
  format: 'text' | 'markdown';
}

/** A file that is too broken to be an entry has diagnostics alone. */
interface Subject {
  entry?: Entry;
  diagnostics: Diagnostic[];
}

function subjectAt(file: string, { compendium, diagnostics }: Checked): Subject | undefined {
  const entry = compendium.entries.find(({ origin }) => origin.file === file);
  const own = diagnostics.filter((each) => each.file === file);
  return entry || own.length > 0 ? { entry, diagnostics: own } : undefined;
}

/** The kind whose fields a loose file has most nearly. */
function folderFor(file: string, text: string, { systems, contextOf }: CompiledSite): string | undefined {
  const loose: ContentFile = { file, path: file, layer: 'added', text };
  const tried = systems.flatMap((system) =>
    system.kinds.map((kind) => {
      const input = new ParsedFile(loose, { labels: kind.labels }, /\.mdx$/i.test(file));
      input.readAs(kind.schema(contextOf(system).ruleset));
      return { folder: `${system.id}/${kind.id}`, errors: input.diagnostics.length };
    }),
  );
  return tried.sort((one, other) => one.errors - other.errors)[0]?.folder;
}

/** A file outside the content is checked with its own content folder if it lies in one, or else by itself. */
function checkedWith(path: string, settings: Settings, checked: CompiledSite): Checked {
  const systemFolder = dirname(dirname(path));
  const [system, content] = [slugify(basename(systemFolder)), dirname(systemFolder)];
  if (systemIds(content).includes(system)) {
    const site = { ...settings.site, systems: [...settings.site.systems, system] };
    return loadContent({ ...settings, content, site });
  }
  const file = shownPath(path, settings.cwd);
  const text = textOf(path);
  if (typeof text !== 'string') throw new UsageError(`${file}: ${text.message}`);
  const place = `${folderFor(file, text, checked)}/${basename(path)}`;
  return loadContent(settings, [{ file, path: place, layer: 'added', text }]);
}

function subjectsOf(asked: string, settings: Settings, checked: CompiledSite): Subject[] {
  const path = resolve(settings.cwd, asked);
  if (existsSync(path) && !statSync(path).isDirectory()) {
    const file = shownPath(path, settings.cwd);
    const subject = subjectAt(file, checked) ?? subjectAt(file, checkedWith(path, settings, checked));
    if (subject) return [subject];
    throw new UsageError(`"${asked}" is not an entry.`);
  }
  if (CONTENT_NAME.test(asked)) throw new UsageError(`There is no file "${asked}".`);

  const { entries } = checked.compendium;
  const ending = `/${asked.split('/').map(slugify).filter(Boolean).join('/')}`;
  const ways = [
    entries.filter(({ id }) => `/${id}`.endsWith(ending)),
    entries.filter(({ formerIds }) => formerIds?.some((id) => `/${id}`.endsWith(ending))),
    entries.filter(({ name, aliases }) => [name, ...aliases].map(slugify).includes(slugify(asked))),
  ];
  const found = ways.find(({ length }) => length > 0) ?? [];
  const broken = checked.diagnostics.filter(({ file }) => file.replace(CONTENT_NAME, '$1').endsWith(ending));
  const files = [...found.map(({ origin }) => origin), ...broken].map(({ file }) => file);
  if (files.length > 0) return [...new Set(files)].flatMap((file) => subjectAt(file, checked) ?? []);
  const slugs = entries.map(({ slug }) => slug);
  const guess = nearest(basename(asked), slugs);
  throw new UsageError(`There is no entry or file "${asked}".${guess ? ` Did you mean "${guess}"?` : ''}`);
}

export function explain(asked: string[], { content, format }: Options): void {
  const settings = settingsFor({ content, gm: true });
  const checked = loadContent(settings);
  const subjects = asked.flatMap((each) => subjectsOf(each, settings, checked));
  const texts = subjects.map(({ entry, diagnostics }) => {
    const report = asText(diagnostics, format === 'text' ? paintFor(process.stdout) : undefined);
    const text = [entry ? printable(workingText(entry, diagnostics)) : '', report].filter(Boolean).join('\n');
    return format === 'markdown' ? fenced(text) : text;
  });
  process.stdout.write(texts.join('\n'));
  if (subjects.some(({ diagnostics }) => hasErrors(diagnostics))) process.exitCode = 1;
}
