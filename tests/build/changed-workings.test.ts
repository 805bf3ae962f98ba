import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mustRun } from '../support/cli.ts';
import { commitAll, workingCopy } from '../support/project-copy.ts';
import { scratch, writeFiles } from '../support/scratch.ts';

const SPELLS = 'content/dresden-d6/spells';

/** The job summary of a pull request that adds these files and removes one spell. */
async function summaryOf(files: Record<string, string>) {
  const cwd = scratch({ [`${SPELLS}/removed.yaml`]: 'name: Removed\n' });
  workingCopy(cwd);
  await commitAll(cwd);
  rmSync(join(cwd, SPELLS, 'removed.yaml'));
  writeFiles(cwd, files);
  await commitAll(cwd);
  return {
    cwd,
    summary: await mustRun(process.execPath, ['scripts/changed-workings.ts', 'HEAD^1'], { cwd }),
  };
}

test('the summary shows the working of a new spell, and nothing of the others or of files that are no entries', async () => {
  const { summary } = await summaryOf({
    [`${SPELLS}/README.yaml`]: 'about: spells\n',
    [`${SPELLS}/.drafts/idea.yaml`]: 'name: Idea\n',
    [`${SPELLS}/spark.yaml`]: 'name: Spark\nskill: Evocation\nelements: Fire\ndice: 6D\neffect: It burns.\n',
  });
  expect(summary).toMatch(/6D effect\D+18/);
  expect(summary.match(/^```text$/gm)).toHaveLength(1);
});

test('a change to no entry says so', async () => {
  const { summary } = await summaryOf({ 'content/dresden-d6/glossary/zap.yaml': 'name: Zap\n' });
  expect(summary).toContain('No entry has changed.');
});

test("a file's name reaches no shell, and cannot end its fence", async () => {
  const file = `${SPELLS}/$(touch ran) \`\`\`.yaml`;
  const { cwd, summary } = await summaryOf({ [file]: 'name: [' });
  expect(summary).toContain(`\`\`\`\`text\n${file}:1:7 `);
  expect(existsSync(join(cwd, 'ran'))).toBe(false);
});
