import { hasErrors } from '../model/diagnostic.ts';
import { compileInput, refused, type CompiledEntry, type EntryContext } from './compile-fields.ts';
import { FORMAT_VERSION, LIMITS, TOO_LARGE, bytesIn } from './content-file.ts';
import { changeInWords, migrateFile, MOST_PASSES } from './migrations/migrate.ts';
import { ParsedFile } from './parsed-file.ts';

/**
 * Parses, validates, evaluates and audits one entry's YAML. `path` is `<system>/<kind>/<slug>.yaml`.
 * A text of an older `format` is migrated first, with a notice for each change.
 */
export function compileEntry(
  typed: string,
  path: string,
  { format = FORMAT_VERSION, ...context }: EntryContext & { format?: number },
): CompiledEntry & { migratedText?: string } {
  if (bytesIn(typed) > LIMITS.fileBytes) return refused(path, TOO_LARGE);
  const notices: CompiledEntry['diagnostics'] = [];
  let text = typed;
  const compileText = (): CompiledEntry =>
    compileInput(path, context, (file, { labels }) => new ParsedFile({ ...file, text }, { labels }));
  let compiled = compileText();
  for (let pass = 0; pass < MOST_PASSES && hasErrors(compiled.diagnostics); pass++) {
    const migrated = migrateFile(text, compiled.diagnostics, format);
    if (migrated.changes.length === 0) break;
    for (const change of migrated.changes) {
      const place = { file: path, line: change.line, column: 1, path: [] };
      notices.push({ severity: 'notice', code: 'migrated', message: changeInWords(change), ...place });
    }
    text = migrated.text;
    compiled = compileText();
  }
  if (text === typed) return compiled;
  return { ...compiled, diagnostics: [...notices, ...compiled.diagnostics], migratedText: text };
}
