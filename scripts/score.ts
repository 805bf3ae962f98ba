/** Scores search on sets of questions, with the code and the index that a built site runs. */
import { existsSync, globSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Command } from 'commander';
import { QUESTIONS, indexOfSite, score } from '../tests/support/search.ts';

const command = new Command('npm run score --')
  .argument('[files...]', 'sets of questions (default: those in tests/search-questions)')
  .option('--site <folder>', 'the built site', 'dist')
  .option('--quiet', 'leave out the misses')
  .parse();
const { site, quiet } = command.opts<{ site: string; quiet?: boolean }>();
const files =
  command.args.length > 0
    ? command.args
    : globSync('*.json', { cwd: QUESTIONS })
        .sort()
        .map((name) => join(QUESTIONS, name));
if (!existsSync(join(site, 'search/manifest.json')))
  command.error(`There is no built site in ${site}. Run "npm run build" first, or give --site.`);
for (const file of files) if (!existsSync(file)) command.error(`There is no file ${file}.`);

const { index, close } = await indexOfSite(site);
try {
  for (const file of files) {
    const { asked, answered, empty, misses } = await score(index, file);
    console.log(
      `${basename(file)}: ${answered} of ${asked} answered in the first three hits, ${empty} empty`,
    );
    for (const { question, answers, got } of quiet ? [] : misses)
      console.log(`  ${question}\n    wanted ${answers.join(' ')}\n    got    ${got.join(' ') || 'nothing'}`);
  }
} finally {
  close();
}
