import { compileInput, refused, type CompiledEntry, type EntryContext } from './compile-fields.ts';
import { TOO_LARGE, type ContentFile } from './content-file.ts';
import { LIMITS } from './limits.ts';
import { ParsedFile } from './parsed-file.ts';

/** Parses, validates, evaluates and audits one entry's YAML. `path` is `<system>/<kind>/<slug>.yaml`. */
export function compileEntry(text: string, path: string, context: EntryContext): CompiledEntry {
  if (new Blob([text]).size > LIMITS.fileBytes) return refused(path, TOO_LARGE);
  const file: ContentFile = { file: path, path, layer: 'added', text, format: context.format };
  return compileInput(file, context, ({ labels }) => new ParsedFile(file, { labels }));
}
