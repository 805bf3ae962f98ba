import { join } from 'node:path';
import { systemIds } from '../astro/content/load.ts';
import { shownPath, textOf } from '../astro/content/read-folder.ts';
import { settingsFor, type Settings } from '../astro/settings.ts';
import { FORMAT_VERSION } from '../compiler/content-file.ts';
import { readFormat } from '../compiler/format-file.ts';
import { migrateFile } from '../compiler/migrations/migrate.ts';
import { rewriteContent } from './check.ts';
import { filesByIdIn, writeFile } from './files.ts';
import { renewGenerator } from './generator-copy.ts';
import { print, say, showDiagnostics, fail } from './terminal.ts';

/** The new format is written down only once the content passes, so that a second run can finish the job. */
function upgradeContent(settings: Settings, content: string): void {
  const stated = filesByIdIn(content)('format');
  const typed = stated && textOf(stated);
  const text = typeof typed === 'string' ? typed : 'version: 1\n';
  const format = readFormat({ file: '', path: '', layer: 'added', text }).version;
  const show = (line: string): void => void process.stdout.write(`${line}\n`);
  const { diagnostics } = rewriteContent(settings, (...file) => migrateFile(...file, format), show);
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) {
    showDiagnostics(errors);
    return fail('Correct these errors, and then run "spellcraft upgrade" again.');
  }
  if (format < FORMAT_VERSION) {
    const path = stated ?? join(content, 'format.yaml');
    writeFile(path, text.replace(/^([^#\n]*version\W+)\d+/im, `$1${FORMAT_VERSION}`));
    print(`${shownPath(path, settings.cwd)}  version: ${FORMAT_VERSION}`);
  }
  say(
    `The content is in format ${FORMAT_VERSION}. Read any changes above: a guess may not be what you meant.`,
  );
}

export function upgrade({ content: named }: { content?: string }): void {
  const { site, ...settings } = settingsFor({ content: named, gm: true });
  const { cwd, content } = settings;
  renewGenerator(cwd);
  if (content) upgradeContent({ ...settings, site: { ...site, systems: systemIds(content) } }, content);
  else say('There is no content folder of your own here. Name one with --content.');
}
