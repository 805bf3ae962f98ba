/** The yardstick for `spellcraft check`: reads and parses the files of the given folders, and does no more. */
import { globSync, readFileSync } from 'node:fs';
import { mdxToMdast } from 'satteri';
import { parse } from 'yaml';

for (const path of globSync(process.argv.slice(2).map((folder) => `${folder}/**/*.{yaml,mdx}`))) {
  const text = readFileSync(path, 'utf8');
  if (path.endsWith('.yaml')) parse(text);
  else {
    const [, frontMatter = '', ...body] = text.split(/^---$/m);
    parse(frontMatter);
    mdxToMdast(body.join('---'));
  }
}
