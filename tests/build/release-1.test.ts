import { cpSync, existsSync, globSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { callCli, mustRun, projectRoot, runCli } from '../support/cli.ts';
import { RELEASE_1, released } from '../support/release-1.ts';
import { scratch } from '../support/scratch.ts';
import { stockSite, tableSite } from '../support/sites.ts';

const api = released<{
  summary: string[];
  record: string[];
  kinds: Record<string, { slugs: string[]; fields: string[] }>;
}>('api');

const jsonAt = (site: string, path: string) => JSON.parse(readFileSync(join(site, `${path}.json`), 'utf8'));
const lacking = (wanted: string[], present: string[]) => wanted.filter((each) => !present.includes(each));

function lostAddresses(site: string, routes: Record<string, string[]>) {
  return Object.entries(routes).flatMap(([route, anchors]) => {
    const file = join(site, route.endsWith('.html') ? route : `${route}index.html`);
    if (!existsSync(file)) return route;
    const html = readFileSync(file, 'utf8');
    return anchors.filter((id) => !html.includes(` id="${id}"`)).map((id) => `${route}#${id}`);
  });
}

/** Every path in a value with its type, as in `checks[].field: string`. */
function fieldsOf(value: unknown, path = ''): string[] {
  if (value === null) return [];
  if (Array.isArray(value))
    return [`${path}: array`, ...value.flatMap((each) => fieldsOf(each, `${path}[]`))];
  if (typeof value !== 'object') return [`${path}: ${typeof value}`];
  const inner = Object.entries(value).flatMap(([key, each]) => fieldsOf(each, path ? `${path}.${key}` : key));
  return [`${path}: object`, ...inner];
}

describe('the first release’s site', () => {
  test('keeps every route and anchor', async () => {
    expect(lostAddresses(await stockSite(), released('routes'))).toEqual([]);
  });

  test('keeps every field of the API, with its type', async () => {
    const site = await stockSite();
    const fieldsIn = (path: string): string[] =>
      jsonAt(site, path).flatMap((each: unknown) => fieldsOf(each));
    expect(lacking(api.summary, fieldsIn('api/v1/entries'))).toEqual([]);
    const fields = Object.keys(api.kinds).flatMap((kind) => fieldsIn(`api/v1/${kind}`));
    // The hooks were for the site's own scripts, and the manual did not list them.
    const published = api.record.filter((field) => !field.startsWith('view.hooks'));
    expect(lacking(published, fields)).toEqual([]);
  });

  test.each(Object.entries(api.kinds))(
    'keeps the records and fields of %s',
    async (kind, { slugs, fields }) => {
      const site = await stockSite();
      const ids = slugs.map((slug) => `${kind}/${slug}`);
      for (const path of ['api/v1/entries', `api/v1/${kind}`]) {
        expect(
          lacking(
            ids,
            jsonAt(site, path).map(({ id }: { id: string }) => id),
          ),
        ).toEqual([]);
      }
      expect(lacking(fields, Object.keys(jsonAt(site, `schemas/${kind}`).properties))).toEqual([]);
    },
  );
});

describe('a table’s folder from the first release', () => {
  test('builds into the same pages, with its title, chapter, term and credit', async () => {
    const site = await tableSite();
    expect(lostAddresses(site, released('table-routes'))).toEqual([]);
    for (const [route, text] of [
      ['', 'Harbour &lt;Coven&gt;'],
      ['dresden-d6/rules/our-duels', 'A {lantern}'],
      ['dresden-d6/glossary', 'Our word for a casting roll that falls short.'],
      ['dresden-d6/spells/mist-wall', 'Written for our Thursday game.'],
      ['dresden-d6/spells/tide-call', '<strong>waist</strong>'],
      ['dresden-d6/spells/whirlwind', 'smells of kelp'],
    ] as const) {
      expect(readFileSync(join(site, route, 'index.html'), 'utf8'), route).toContain(text);
    }
  });

  test.each(Object.entries(released<Record<string, object>>('table-entries')))(
    'gives %s the same data and figures',
    async (id, expected) => {
      const records = jsonAt(await tableSite(), `api/v1/${id.slice(0, id.lastIndexOf('/'))}`);
      const record = records.find((each: { id: string }) => each.id === id);
      const figures = Object.fromEntries(record.checks.map(({ key, effective }: any) => [key, effective]));
      expect({ ...record, figures }).toMatchObject(expected);
    },
  );

  test('passes the check, which reports in the same JSON', async () => {
    const cwd = scratch();
    cpSync(join(RELEASE_1, 'table'), cwd, { recursive: true });
    const { code, stdout } = await runCli(['check', '--format', 'json'], { cwd });
    expect(code).toBe(0);
    expect(JSON.parse(stdout).diagnostics).toContainEqual(
      expect.objectContaining({
        severity: 'notice',
        code: 'replaces-built-in',
        file: 'content/dresden-d6/spells/whirlwind.yaml',
        line: 1,
        column: 1,
        message: expect.any(String),
      }),
    );
  });
});

test.each(Object.entries(released<Record<string, string[]>>('commands')))(
  '"spellcraft %s" keeps the first release’s flags, but for those that the changelog names',
  async (command, flags) => {
    const { code, stdout } = await callCli([...command.split(' ').filter(Boolean), '--help'], {
      cwd: scratch(),
    });
    const changelog = readFileSync(join(projectRoot, 'CHANGELOG.md'), 'utf8');
    const kept = flags.filter((flag) => !changelog.includes(`\`${command} ${flag}\``));
    expect([code, lacking(kept, stdout.match(/(?<=^ +(-\w, )?)--?[\w-]+/gm) ?? [])]).toEqual([0, []]);
  },
);

describe('the library of each release', () => {
  const FIXTURES = join(RELEASE_1, '..');
  const programs = globSync('release-*/programs/*.ts', { cwd: FIXTURES });

  /** Our package, with the source in place of what it compiles to. The install test has the real one. */
  function uncompiledPackage() {
    const { name, type, exports } = jsonAt(projectRoot, 'package');
    const manifest = JSON.stringify({ name, type, exports });
    const cwd = scratch({ 'package.json': manifest.replaceAll(/\.\/lib\/([^"]*)\.js"/g, './$1.ts"') });
    symlinkSync(join(projectRoot, 'src'), join(cwd, 'src'), 'junction');
    for (const name of programs) cpSync(join(FIXTURES, name), join(cwd, name));
    return cwd;
  }
  const evaluate = (script: string) =>
    mustRun(process.execPath, ['--input-type=module', '--eval', script], { cwd: uncompiledPackage() });

  test('keeps every export', async () => {
    const modules = Object.entries(released<Record<string, { values: object }>>('library'));
    const printed = await evaluate(`
      const modules = await Promise.all(${JSON.stringify(modules.map(([name]) => name))}.map((name) => import(name)));
      const typesIn = (module) => Object.fromEntries(Object.entries(module).map(([key, value]) => [key, typeof value]));
      console.log(JSON.stringify(modules.map(typesIn)));`);
    expect(JSON.parse(printed)).toMatchObject(modules.map(([, { values }]) => values));
  });

  test('runs the programs that its manual printed, unchanged', async () => {
    expect(programs).toHaveLength(3 + 4);
    const promised = programs.flatMap((name) =>
      readFileSync(join(FIXTURES, name), 'utf8').match(/(?<=^console\.log.*\/\/ ).*/gm),
    );
    const printed = await evaluate(programs.map((name) => `await import('./${name}');`).join(''));
    expect(printed.trimEnd().split('\n')).toEqual(promised);
  });
});
