/** Reads a pack as a stranger's input. Its entries are still to go through `compileEntry`. */
import { z } from 'zod';
import { sourcesSchema } from '../../model/book-schemas.ts';
import type { Source } from '../../model/compendium.ts';
import { hasErrors, type Diagnostic } from '../../model/diagnostic.ts';
import { attempt } from '../../model/fields/read-error.ts';
import {
  bareError,
  diagnosticAt,
  FIRST_FORMAT,
  FORMAT_VERSION,
  LIMITS,
  TOO_LARGE,
  TOP,
  bytesIn,
  type BareDiagnostic,
  type ContentFile,
} from '../content-file.ts';
import { readFormat } from '../format-file.ts';
import { ParsedFile } from '../parsed-file.ts';
import {
  PACK_FORMAT,
  PACK_LIMITS,
  PACK_VERSION,
  PackError,
  checkPackCount,
  checkPackSize,
  countEntries,
  packPlace,
  type Pack,
} from './pack.ts';

export type PackEntry = Record<'id' | 'system' | 'kind' | 'path' | 'text', string>;

export interface ReadPack {
  /** Without the files that were refused. */
  pack: Pack;
  /** The version of the content format, for `compileEntry`'s context. */
  format: number;
  entries: PackEntry[];
  /** By system, then by id. */
  sources: Map<string, Record<string, Source>>;
  /** Why each file was left out. */
  refused: Diagnostic[];
}

const envelopeSchema = z.object({
  id: z
    .string()
    .regex(/^[\w-]{1,64}$/)
    .optional()
    .catch(undefined),
  revised: z.iso.datetime({ precision: 3 }).optional().catch(undefined),
  title: z.string().catch(''),
  // A record's schema would drop a file called "__proto__" in silence.
  files: z.custom<object>((files) => files instanceof Object && !Array.isArray(files)),
});

function envelopeOf(text: string): z.output<typeof envelopeSchema> {
  checkPackSize(bytesIn(text));
  const parsed = attempt((): unknown => JSON.parse(text.trim()));
  if (parsed === undefined)
    throw new PackError('This is not a pack, or only a part of one. Ask for it again.');
  const json = Object(parsed) as Record<string, unknown>;
  if (json.format !== PACK_FORMAT) throw new PackError('This is not a pack.');
  const version = Number(json.version);
  if (version > PACK_VERSION)
    throw new PackError(
      `This pack is of a newer version, ${version}, and this site reads version ${PACK_VERSION}.`,
    );
  const { data } = envelopeSchema.safeParse(json);
  if (json.version !== PACK_VERSION || !data)
    throw new PackError('This pack is damaged: it lacks its version or its files.');
  checkPackCount(countEntries(Object.keys(data.files)));
  const title = data.title.normalize().replace(/[\s\p{Cc}]+/gu, ' ');
  return { ...data, title: title.trim().slice(0, PACK_LIMITS.title) || 'Untitled pack' };
}

function textError(text: unknown): BareDiagnostic | undefined {
  if (typeof text !== 'string' || text.includes('\0'))
    return bareError('invalid-file', 'The file is not text.');
  return bytesIn(text) > LIMITS.fileBytes ? TOO_LARGE : undefined;
}

/** Throws `PackError` where the whole is refused. A bad file is named, and the rest are kept. */
export function readPack(packText: string, isBuiltIn: (id: string) => boolean = () => false): ReadPack {
  const { files, ...heading } = envelopeOf(packText);
  const pack: Pack = { format: PACK_FORMAT, version: PACK_VERSION, ...heading, files: {} };
  const read: ReadPack = { pack, format: FIRST_FORMAT, entries: [], sources: new Map(), refused: [] };
  const holders = new Map<string, string>();

  function take(path: string, text: string): BareDiagnostic | Diagnostic[] {
    const place = packPlace(path);
    if ('code' in place) return place;
    const id = place.type === 'format' ? 'format' : place.id;
    const holder = holders.get(id);
    if (holder) return bareError('duplicate-id', `This file and ${holder} both have the id "${id}".`);
    holders.set(id, path);
    const file: ContentFile = { file: path, path, layer: 'added', text };
    if (place.type === 'format') {
      const { version, diagnostics } = readFormat(file);
      const message = `This pack's entries are of a newer format, ${version}, and this release reads format ${FORMAT_VERSION}.`;
      if (version > FORMAT_VERSION) throw new PackError(message);
      read.format = version;
      return diagnostics;
    }
    if (place.type === 'sources') {
      const input = new ParsedFile(file);
      const sources = input.readAs(sourcesSchema);
      if (sources && !hasErrors(input.diagnostics)) read.sources.set(place.system, sources);
      return input.diagnostics;
    }
    if (isBuiltIn(id)) return bareError('replaces-built-in', `A pack cannot replace the built-in "${id}".`);
    read.entries.push({ id, system: place.system, kind: place.kind, path, text });
    return [];
  }

  for (const [path, text] of Object.entries(files)) {
    const outcome = textError(text) ?? take(path, text as string);
    const diagnostics = Array.isArray(outcome) ? outcome : [diagnosticAt({ file: path }, TOP, outcome)];
    if (hasErrors(diagnostics)) read.refused.push(...diagnostics);
    else pack.files[path] = text as string;
  }
  return read;
}
