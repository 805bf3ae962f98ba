/** A pack: a content folder's YAML entries and sources, as one JSON file. Lists load this, so it needs no parser. */
import { ReadError } from '../../model/fields/read-error.ts';
import { slugify } from '../../model/text/fold.ts';
import { bareError, FORMAT_VERSION, bytesIn, type BareDiagnostic } from '../content-file.ts';
import { BOOK_FOLDERS, CONTENT_NAME } from '../content-path.ts';

export const PACK_FORMAT = 'spellcraft/pack';
export const PACK_VERSION = 1;
export const PACK_LIMITS = { bytes: 5_000_000, entries: 2_000, title: 200 } as const;

export interface Pack {
  format: typeof PACK_FORMAT;
  version: typeof PACK_VERSION;
  /** The same in every copy. For a pack with none, such as an earlier release's, the reader is asked. */
  id?: string;
  /** When its maker last changed it, as in `2026-01-31T18:00:00.000Z`. */
  revised?: string;
  title: string;
  /** Each file's text, by its path in a content folder. */
  files: Record<string, string>;
}

/** Why a whole pack is refused. The message is for a player. */
export class PackError extends ReadError {}

/** To be called before a file is read, and while a link is unpacked. */
export function checkPackSize(bytes: number): void {
  if (bytes > PACK_LIMITS.bytes) throw new PackError('A pack may hold at most 5 MB.');
}

export function checkPackCount(entries: number): void {
  if (entries <= PACK_LIMITS.entries) return;
  throw new PackError(`A pack may hold at most 2,000 entries, and this has ${entries}.`);
}

export type PackPlace =
  | { type: 'format' }
  | { type: 'sources'; system: string; id: string }
  | { type: 'entry'; system: string; kind: string; id: string };

/** Empty, hidden or climbing, or with a sign that some disk takes for a drive or a folder. */
const UNSAFE_NAME = /^\s*(\.|$)|[\\:\p{Cc}\p{Cs}]/u;

/** What a path is in a pack, or why a pack cannot hold it. Whether its system and kind exist is the compiler's to say. */
export function packPlace(path: string): PackPlace | BareDiagnostic {
  if (/^format\.ya?ml$/i.test(path)) return { type: 'format' };
  const parts = path.split('/');
  if (parts.some((part) => UNSAFE_NAME.test(part) || bytesIn(part) > 255))
    return bareError('unsafe-path', 'The path leaves its folder, or is one that not every disk can hold.');
  const [, name = '', ending = ''] = CONTENT_NAME.exec(parts.pop() ?? '') ?? [];
  if (!/^y/i.test(ending))
    return bareError('wrong-file-type', 'A pack holds only YAML: no MDX and no pictures.');
  const [system, kind, deeper] = parts.map(slugify);
  const slug = slugify(name);
  if (system && kind === undefined && slug === 'sources')
    return { type: 'sources', system, id: `${system}/sources` };
  if (system && kind && deeper === undefined && !BOOK_FOLDERS.includes(kind))
    return { type: 'entry', system, kind, id: `${system}/${kind}/${slug}` };
  return bareError('wrong-folder', 'A pack holds only entries and sources.');
}

/** A pack's entries, unchecked, by id. */
export function entriesIn(files: Pack['files']): Map<string, { path: string; text: string }> {
  return new Map(
    Object.entries(files).flatMap(([path, text]) => {
      const place = packPlace(path);
      return 'type' in place && place.type === 'entry' ? [[place.id, { path, text }]] : [];
    }),
  );
}

export function countEntries(paths: readonly string[]): number {
  return paths.filter((path) => !/^(format|[^/]+\/sources)\.ya?ml$/i.test(path)).length;
}

/** Add this to the files of a pack that a tool wrote. Like a folder, a pack that does not say is of format 1. */
export const NEWEST_FORMAT_FILE = { 'format.yaml': `version: ${FORMAT_VERSION}\n` };

/** A pack's text. Throws `PackError` for one that no reader would take. */
export function writePack(
  title: string,
  files: Pack['files'],
  identity?: Pick<Pack, 'id' | 'revised'>,
): string {
  checkPackCount(countEntries(Object.keys(files)));
  const pack: Pack = { format: PACK_FORMAT, version: PACK_VERSION, title, ...identity, files };
  const text = `${JSON.stringify(pack, null, 2)}\n`;
  checkPackSize(bytesIn(text));
  return text;
}
