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
    .filter((file) => /\.(ya?ml|mdx)$/i.test(file));
}

const files = changedEntries(process.argv[2] ?? 'HEAD');
console.log('## The working of each changed entry\n');
if (files.length === 0) console.log('No entry has changed.');
else {
  // Its exit code tells of errors in the entries, which the step before has already reported.
  const args = [SPELLCRAFT, 'explain', '--format', 'markdown', '--', ...files.slice(0, MOST_SHOWN)];
  spawnSync(process.execPath, args, { stdio: 'inherit' });
}
if (files.length > MOST_SHOWN) console.log(`These are the first ${MOST_SHOWN} of ${files.length}.`);
