import { existsSync, globSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { loadCompendium } from '../api/library.ts';
import { editorFiles, writeEditorSchemas } from '../astro/content/editor-schemas.ts';
import { INSTALLATION } from '../astro/installation.ts';
import { UsageError } from '../astro/usage-error.ts';
import { FIRST_FORMAT } from '../model/format.ts';
import { writeNew } from './entry-file.ts';
import { examples, say } from './terminal.ts';

const STARTER = join(INSTALLATION, 'starter');

/** By path. npm leaves a .gitignore out of a package, so that one is not among the starter's files. */
function starterFiles(): [string, string][] {
  const paths = globSync('**/*.*', { cwd: STARTER }).sort();
  return [
    ...paths.map((path): [string, string] => [path, readFileSync(join(STARTER, path), 'utf8')]),
    ...Object.entries(editorFiles()).map(([name, text]): [string, string] => [join('.vscode', name), text]),
    ['.gitignore', 'node_modules/\n.astro/\ndist/\n'],
  ];
}

function init(named: string): void {
  const folder = resolve(named);
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new UsageError(`"${named}" is not a folder.`);
  // Content that is there already was written for format 1, unless it says otherwise.
  const hasContent = globSync('content/*/**/*.{yaml,yml,mdx}', { cwd: folder }).length > 0;
  for (const [path, starter] of starterFiles()) {
    const isOlder = hasContent && path === join('content', 'format.yaml');
    const text = isOlder ? starter.replace(/\d+\n$/, `${FIRST_FORMAT}\n`) : starter;
    const isWritten = writeNew(join(folder, path), text);
    process.stdout.write(`${isWritten ? 'wrote' : 'kept '} ${join(named, path)}\n`);
  }
  writeEditorSchemas(folder, loadCompendium().compendium.books);
  say(`Next, in ${named}: "spellcraft dev" shows the site while you write, and README.md tells the rest.`);
}

export function addInit(program: Command): void {
  program
    .command('init')
    .description("start a table's own compendium: settings, an example and editor completion")
    .argument('<dir>', 'the folder, which is made if need be; files that are there are kept')
    .addHelpText('after', examples('init our-table', 'init .'))
    .action(init);
}
