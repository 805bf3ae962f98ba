/**
 * The one place where secrets are taken out. The players' site is compiled from the files that this gives, so no
 * page, index or export can hold what it never read. Whatever is doubtful is taken out.
 */
import type { Diagnostic, Place } from '../../model/diagnostic.ts';
import { slugify } from '../../model/text/fold.ts';
import { placeAt, type ContentFile } from '../content-file.ts';
import type { FolderFile } from '../site/parse-folder.ts';
import { secretCuts } from './in-mdx.ts';
import { isDoubtful, isHidden, withoutCuts, type Cut } from './signs.ts';

function fieldsOf({ input }: FolderFile): Record<string, unknown> {
  return Object(input.data) as Record<string, unknown>;
}

/** An MDX file's text, and its secrets as offsets in that. */
function cutsOf({ input, scan }: FolderFile): { text: string; cuts: Cut[] } {
  const text = (input.file.text ?? '').replace(/\r\n?/g, '\n');
  const bodyStart = text.length - (scan?.typed.length ?? 0);
  const cuts = scan ? secretCuts(scan.typed, scan.secrets) : [];
  return { text, cuts: cuts.map(([start, end]) => [bodyStart + start, bodyStart + end]) };
}

function placeBeforeCuts({ line, column }: Place, file: FolderFile): Place {
  const { text, cuts } = cutsOf(file);
  const above = withoutCuts(text, cuts).split('\n', line - 1);
  let offset = above.reduce((sum, { length }) => sum + length + 1, column - 1);
  for (const [start, end] of cuts) if (start <= offset) offset += end - start;
  return placeAt(text, offset);
}

/** A source that only hidden pages credit would give them away. Each is `<system>/<id>`. */
function secretSources(files: readonly FolderFile[], hidden: ReadonlySet<FolderFile>): Set<string> {
  const sourceOf = (file: FolderFile): string =>
    `${file.system.id}/${slugify(String(fieldsOf(file).source))}`;
  const sources = new Set([...hidden].map(sourceOf));
  if (hidden.size > 0) for (const file of files) if (!hidden.has(file)) sources.delete(sourceOf(file));
  return sources;
}

/** Undefined where the file holds no secret. */
function forPlayers(file: FolderFile, sources: ReadonlySet<string>): ContentFile | undefined {
  const isOwnSources = file.id.endsWith('//sources') && file.input.file.layer === 'added';
  const omitted = Object.keys(fieldsOf(file)).filter((field) =>
    isOwnSources ? sources.has(`${file.system.id}/${field}`) : field === 'secret',
  );
  if (!file.scan?.secrets.length) return omitted.length > 0 ? { ...file.input.file, omitted } : undefined;
  const { text, cuts } = cutsOf(file);
  return { ...file.input.file, text: withoutCuts(text, cuts), omitted };
}

function asExposed(diagnostic: Diagnostic, file: FolderFile | undefined): Diagnostic {
  const { code, actual, message } = diagnostic;
  const isLink = code === 'dangling-link' && actual !== undefined;
  return {
    ...diagnostic,
    ...(file?.scan && placeBeforeCuts(diagnostic, file)),
    code: isLink ? 'hidden-link' : code,
    message: isLink
      ? `Players would see this link, but "${actual}" is hidden from them.`
      : `Without the secrets: ${message}`,
    hint: 'Move this into "secret" or <Secret>, hide this page too, or stop hiding the other.',
    fix: undefined,
  };
}

/**
 * From all the `files`, those of them that were `checked`, and the diagnostics. Undefined where nothing is secret.
 * `exposed` picks the errors that come only once the secrets are out: what players would see, and depends on one.
 */
export function playersFiles(
  files: readonly ContentFile[],
  checked: readonly FolderFile[],
  diagnostics: readonly Diagnostic[],
): { files: ContentFile[]; exposed(forPlayers: readonly Diagnostic[]): Diagnostic[] } | undefined {
  const doubtful = checked.filter(({ input }) => isDoubtful(input.diagnostics));
  const pages = checked.filter(({ kind, folder }) => kind ?? folder === 'rules');
  const hidden = new Set([...doubtful, ...pages.filter(({ input }) => isHidden(input.data))]);
  const sources = secretSources(checked, hidden);
  const changed = new Map<string, ContentFile[]>();
  for (const file of checked) {
    const players = hidden.has(file) ? [] : forPlayers(file, sources);
    if (players) changed.set(file.input.file.file, [players].flat());
  }
  if (changed.size === 0) return undefined;
  // The second of two files with one id was never looked into, and must not take the place of a hidden first.
  for (const { code, file, path } of diagnostics) if (code === 'duplicate-id' && !path) changed.set(file, []);

  const keyOf = ({ file, code, message }: Diagnostic): string => `${file}\n${code}\n${message}`;
  const known = new Set(diagnostics.map(keyOf));
  const byName = new Map(checked.map((file) => [file.input.file.file, file]));
  return {
    files: files.flatMap((file) => changed.get(file.file) ?? file),
    // A doubtful file has its own error. Links to it may well be right once that is corrected.
    exposed: (found) =>
      (doubtful.length > 0 ? [] : found)
        .filter((each) => each.severity === 'error' && !known.has(keyOf(each)))
        .map((each) => asExposed(each, byName.get(each.file))),
  };
}
