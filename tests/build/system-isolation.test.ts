import { globSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { systems } from '../../src/systems/index.ts';
import { mustRun } from '../support/cli.ts';
import { workingCopy } from '../support/project-copy.ts';
import { lastingScratch } from '../support/scratch.ts';

const copy = lastingScratch();
const site = join(copy.path, 'dist');

/** Bundling forgets where code came from, so each script and style sheet gets a mark that it cannot drop. */
function marked(path: string, text: string, system: string) {
  const script = `\n;Reflect.set(globalThis, 'owned-by-${system}_', 1);\n`;
  const style = `\n.owned-by-${system}_ { color: red }\n`;
  if (path.endsWith('.css')) return text + style;
  if (!path.endsWith('.astro')) return text + script;
  return text.replace(/<script>.*?(?=<\/script>)/gs, `$&${script}`).replaceAll('</style>', `${style}$&`);
}

/** For each page, the systems whose marks are in it or in anything that it can load, now or later. */
const owners = new Map<string, string[]>();

beforeAll(async () => {
  const spellcraft = workingCopy(copy.path);
  for (const { id } of systems) {
    for (const path of globSync(join(copy.path, 'src/systems', id, '**/*.{ts,tsx,css,astro}'))) {
      writeFileSync(path, marked(path, readFileSync(path, 'utf8'), id));
    }
  }
  await mustRun(process.execPath, [spellcraft, 'build'], { cwd: copy.path });

  const assets = readdirSync(join(site, '_astro'))
    .filter((name) => /\.(js|css)$/.test(name))
    .map((name) => ({ name, text: readFileSync(join(site, '_astro', name), 'utf8') }));
  for (const page of globSync('**/*.html', { cwd: site })) {
    const loaded = new Set([readFileSync(join(site, page), 'utf8')]);
    for (const text of loaded) {
      for (const asset of assets) if (text.includes(asset.name)) loaded.add(asset.text);
    }
    const marks = [...loaded].flatMap((text) => text.match(/(?<=owned-by-)[\w-]+?(?=_)/g) ?? []);
    owners.set(page, [...new Set(marks)]);
  }
});
afterAll(copy.remove);

test("each tool's page is seen to load its own system's code", () => {
  const tools = systems.flatMap(({ id, tools }) => tools.map((tool) => [id, tool.id] as const));
  expect(tools.length).toBeGreaterThan(0);
  const unmarked = tools.filter(([id, tool]) => !owners.get(`${id}/tools/${tool}/index.html`)?.includes(id));
  expect(unmarked).toEqual([]);
});

test("no page loads another system's code or styles, and a shared page loads no system's", () => {
  const strays = [...owners].flatMap(([page, ids]) =>
    ids.filter((id) => !page.startsWith(`${id}/`)).map((id) => `${page} loads ${id}`),
  );
  expect(strays).toEqual([]);
});
