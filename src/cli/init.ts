import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { editorFiles, writeEditorSchemas } from '../astro/content/editor-schemas.ts';
import { loadContent, loadSystems } from '../astro/content/load.ts';
import { configFileIn, settingsFor } from '../astro/settings.ts';
import { TAKEN_BY_THE_SITE } from '../compiler/declarations/read-systems.ts';
import { UsageError } from '../model/fields/read-error.ts';
import { slugFor } from '../model/text/fold.ts';
import { titleOf } from '../model/text/wording.ts';
import { holdsContent, writeNew } from './files.ts';
import { STARTER, filesIn, generatorFiles } from './generator-copy.ts';
import { print, say } from './terminal.ts';

/** The id of a new system, from the name that was typed for it. */
function newSystemId(typed: string): string {
  const id = slugFor(typed);
  const taken = loadSystems().flatMap((system) => [system.id, ...system.kinds.map((kind) => kind.id)]);
  if (id && ![...TAKEN_BY_THE_SITE, ...taken].includes(id)) return id;
  throw new UsageError(
    `--system: "${typed}" cannot name a new system. Choose a name that the site does not use.`,
  );
}

/** By path. A folder that has its own content gets no examples, and one that has settings keeps them. */
function starterFiles(folder: string, game: string | undefined): [string, string | Uint8Array][] {
  const isNew = !holdsContent(join(folder, 'content'));
  const patterns = ['README.md', ...(configFileIn(folder) ? [] : ['spellcraft.config.yaml'])];
  if (game === undefined) return filesIn(STARTER, [...patterns, ...(isNew ? ['content/**'] : [])]);

  const id = newSystemId(game);
  const name = /^\p{Lu}[\p{L}\p{M}\d '’-]*$/u.test(game) ? game : titleOf(id);
  if (!existsSync(join(folder, 'content', id))) patterns.push('content/**');
  const renamed = (text: string): string => text.replaceAll('my-game', id).replaceAll('My Game', name);
  return [
    ...filesIn(STARTER, isNew ? ['content/format.yaml'] : []),
    ...filesIn(join(STARTER, 'game'), patterns).map(([path, text]): [string, string] => [
      renamed(path),
      renamed(String(text)),
    ]),
  ];
}

export function init(named: string, { system }: { system?: string }): void {
  const folder = resolve(named);
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new UsageError(`"${named}" is not a folder.`);
  const write = (path: string, text: string | Uint8Array): void =>
    print(`${writeNew(join(folder, path), text) ? 'wrote' : 'kept '} ${join(named, path)}`);
  for (const [path, text] of [...starterFiles(folder, system), ...generatorFiles()]) write(path, text);
  write('.gitignore', 'node_modules/\n.astro/\ndist/\ndist-gm/\n');
  const checked = loadContent(settingsFor({ cwd: folder }));
  for (const [name, text] of Object.entries(editorFiles(checked.systems, { houseRules: true })))
    write(join('.vscode', name), text);
  writeEditorSchemas(folder, checked);
  if (system && !checked.systems.some(({ id }) => id === slugFor(system)))
    say(`To show it on the site, add ${slugFor(system)} to "systems" in the settings.`);
  const runner = process.env.npm_command === 'exec' ? 'npx ' : '';
  const where = folder === process.cwd() ? '' : `, in ${named}`;
  say(
    `Next${where}: "${runner}spellcraft dev" shows the site while you write, and README.md tells the rest.`,
  );
}
