// `changed-workings.ts COMMIT` prints, as Markdown, the working of each entry that has changed since COMMIT.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { systems } from '../src/systems/index.ts';

const MOST_SHOWN = 40;
const SPELLCRAFT = join(import.meta.dirname, '../bin/spellcraft.js');

const entryFolders = systems.flatMap(({ id, kinds }) => kinds.map((kind) => `content/${id}/${kind.id}/`));

function changedEntries(commit: string): string[] {
  const args = ['diff', '--name-only', '-z', '--diff-filter=d', '--end-of-options', commit, '--'];
  return execFileSync('git', [...args, ...entryFolders], { encoding: 'utf8' })
    .split('\0')
    .filter(Boolean);
}

/** A contributor wrote the file and chose its name, so both stay inside a fence that neither can close. */
function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}text\n${text.trim()}\n${fence}\n`;
}

function workingOf(file: string): string {
  const { stdout, stderr } = spawnSync(process.execPath, [SPELLCRAFT, 'explain', file], { encoding: 'utf8' });
  return fenced(`${file}\n\n${stdout}${stderr}`);
}

const files = changedEntries(process.argv[2] ?? 'HEAD');
console.log('## The working of each changed entry\n');
for (const file of files.slice(0, MOST_SHOWN)) console.log(workingOf(file));
if (files.length === 0) console.log('No entry has changed.');
if (files.length > MOST_SHOWN) console.log(`These are the first ${MOST_SHOWN} of ${files.length}.`);
