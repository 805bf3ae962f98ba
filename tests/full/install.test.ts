import { cpSync, existsSync, globSync, lstatSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { systems } from '../support/content.ts';
import { mustRun, projectRoot, run } from '../support/cli.ts';
import { commitAll, copyProject } from '../support/project-copy.ts';
import { RELEASE_1, released } from '../support/release-1.ts';
import { lastingScratch, scratch, writeFiles } from '../support/scratch.ts';

/** 5 + 18 + 5 + 6 - 5 - 15 = 14. */
const SAMPLE_LASH = `name: Sample Lash
skill: Evocation
elements: [Fire]
dice: 6D
shape: cone
duration: 2 rounds
vocal: Flagellum!
focus: Copper whip handle
effect: A whip of flame cracks across everything in front of the caster.
`;

const CAMPAIGN = {
  'spellcraft.config.yaml': 'title: The Thursday Table\nbase: /thursday/\n',
  'content/dresden-d6/spells/sample-lash.yaml': SAMPLE_LASH,
  'content/dresden-d6/rules/table-manners.mdx':
    '---\ntitle: Table manners\nsummary: How we play.\npart: Our table\norder: 900\n---\n\n## Fire\n\nAsk before you cast [Sample Lash](spells/sample-lash).\n',
  // What the project around a campaign may hold. None of it is meant for us.
  'tsconfig.json': '{ "compilerOptions": { "jsx": "react-jsx", "jsxImportSource": "react" } }',
  'postcss.config.cjs': 'throw new Error("This belongs to another site.");',
};

/** Commands run with this Node first on PATH, as they would for its user. */
function using(node: string) {
  const cache = {
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
  };
  return { ...cache, PATH: dirname(node) + delimiter + process.env.PATH };
}

function stateOf(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(
    (path) => `${path} ${lstatSync(join(folder, path)).mtimeMs}`,
  );
}

function expectStockSite(site: string) {
  const entries = JSON.parse(readFileSync(join(site, 'api/v1/entries.json'), 'utf8'));
  expect(entries.find(({ id }: { id: string }) => id === 'dresden-d6/spells/fuego').checks).toContainEqual(
    expect.objectContaining({ field: 'difficulty', effective: 14 }),
  );
  const tools = systems.flatMap(({ id, tools }) => tools.map((tool) => `${id}/tools/${tool.id}/index.html`));
  const wanted = ['index.html', 'dresden-d6/spells/fuego/index.html', ...tools];
  expect(wanted.filter((path) => !existsSync(join(site, path)))).toEqual([]);
  return entries;
}

const work = lastingScratch();
const clone = join(work.path, 'clone');
beforeAll(() => commitAll(copyProject(clone)));
afterAll(work.remove);

test('the lockfile names no registry', () => {
  expect(readFileSync(join(projectRoot, 'npm-shrinkwrap.json'), 'utf8')).not.toContain('"resolved"');
});

// With our scripts and only the compiler to install. The git URL below installs and compiles the whole project.
test('packing a fresh clone installs what its lockfile lists and compiles it, even in a dry run', async () => {
  const read = (path: string) => JSON.parse(readFileSync(join(projectRoot, path), 'utf8'));
  const { name, version, type, files, scripts } = read('package.json');
  const compiler = read('npm-shrinkwrap.json').packages['node_modules/typescript'];
  const manifest = { name, version, devDependencies: { typescript: compiler.version } };
  const packages = { '': manifest, 'node_modules/typescript': compiler };
  const cwd = scratch({
    'package.json': JSON.stringify({ ...manifest, type, files, scripts }),
    'npm-shrinkwrap.json': JSON.stringify({ name, version, lockfileVersion: 3, packages }),
    'tsconfig.lib.json':
      '{ "compilerOptions": { "rootDir": ".", "outDir": "lib", "noCheck": true }, "include": ["src"] }',
    'src/main.ts': 'export const mojo: number = 5;',
  });
  for (const folder of ['bin', 'scripts'])
    cpSync(join(clone, folder), join(cwd, folder), { recursive: true });
  const packed = await mustRun('npm', ['pack', '--dry-run', '--json'], { cwd, env: using(process.execPath) });
  expect(JSON.parse(packed)[0].files).toContainEqual(expect.objectContaining({ path: 'lib/src/main.js' }));
});

describe('a tarball, installed globally with a current Node', () => {
  const env = using(process.execPath);
  const prefix = join(work.path, 'global');

  beforeAll(async () => {
    symlinkSync(join(projectRoot, 'node_modules'), join(clone, 'node_modules'), 'junction');
    const packed = await mustRun('npm', ['pack', '--silent'], { cwd: clone, env });
    await mustRun('npm', ['install', '--global', '--prefix', prefix, `./${packed.trim()}`], {
      cwd: clone,
      env,
    });
  });

  test('holds the manual', () => {
    const installed = globSync('lib/node_modules/spellcraft-compendium/docs/*.md', { cwd: prefix });
    expect(installed).toHaveLength(globSync('docs/*.md', { cwd: projectRoot }).length);
  });

  test('builds the stock site in an empty folder, and writes nothing inside its installation', async () => {
    const before = stateOf(prefix);
    const cwd = scratch();
    await mustRun(join(prefix, 'bin/spellcraft'), ['build'], { cwd, env });
    expectStockSite(join(cwd, 'dist'));
    expect(readdirSync(cwd).sort()).toEqual(['.astro', 'dist']);
    expect(stateOf(prefix)).toEqual(before);
  });

  test('an npm script reads paths from where it was typed, and keeps standard output for the report', async () => {
    writeFiles(clone, { 'docs/mine/dresden-d6/spells/sample-lash.yaml': `${SAMPLE_LASH}difficulty: 12\n` });
    const args = ['run', '--silent', 'check', '--', 'mine', '--format', 'json'];
    const { code, stdout } = await run('npm', args, { cwd: join(clone, 'docs'), env });
    expect(code).toBe(1);
    expect(JSON.parse(stdout).diagnostics).toContainEqual(
      expect.objectContaining({ file: 'mine/dresden-d6/spells/sample-lash.yaml', expected: 14 }),
    );
  });
});

// Where `npm test` was started with an old Node, this goes through the launcher for real.
describe("a git URL, installed into a campaign's project with the Node that started npm", () => {
  const env = using(process.env.npm_node_execpath ?? process.execPath);
  const cwd = join(work.path, 'our campaign');

  beforeAll(async () => {
    writeFiles(cwd, { ...CAMPAIGN, 'package.json': '{ "type": "module" }' });
    await mustRun('npm', ['install', `git+${pathToFileURL(clone)}`], { cwd, env });
  });

  test("builds the stock site with the campaign's own pages, and writes nothing inside its installation", async () => {
    const before = stateOf(join(cwd, 'node_modules'));
    await mustRun(join(cwd, 'node_modules/.bin/spellcraft'), ['build'], { cwd, env });
    expect(expectStockSite(join(cwd, 'dist'))).toContainEqual(
      expect.objectContaining({ name: 'Sample Lash', url: '/thursday/dresden-d6/spells/sample-lash/' }),
    );
    const chapter = readFileSync(join(cwd, 'dist/dresden-d6/rules/table-manners/index.html'), 'utf8');
    expect(chapter).toContain('The Thursday Table');
    expect(chapter).toContain('href="/thursday/dresden-d6/spells/sample-lash/"');
    expect(stateOf(join(cwd, 'node_modules'))).toEqual(before);
  });

  test('each example in docs/library.md prints what it says, and passes the type checker with those of the first release', async () => {
    const page = readFileSync(join(projectRoot, 'docs/library.md'), 'utf8');
    const examples = [...page.matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code!);
    expect(examples.length).toBeGreaterThan(2);
    writeFiles(cwd, Object.fromEntries(examples.map((code, index) => [`example-${index}.ts`, code])));
    for (const [index, code] of examples.entries()) {
      const printed = await mustRun(process.execPath, [`example-${index}.ts`], { cwd });
      expect(printed.trimEnd().split('\n')).toEqual(code.match(/(?<=^\s*console\.log.*\/\/ ).*/gm));
    }

    const misuse =
      "import { calculate } from 'spellcraft-compendium';\n// @ts-expect-error\ncalculate('', '', {}).sum;";
    const releasedTypes = Object.entries(released<Record<string, { types: string[] }>>('library')).map(
      ([module, { types }], at) =>
        `export type { ${types.map((name) => `${name} as ${name}${at}`).join()} } from '${module}';`,
    );
    writeFiles(cwd, { 'example-misuse.ts': misuse, 'example-release-1.ts': releasedTypes.join('\n') });
    cpSync(join(RELEASE_1, 'programs'), join(cwd, 'release-1'), { recursive: true });
    const tsc = join(projectRoot, 'node_modules/typescript/bin/tsc');
    const flags = ['--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext'];
    await mustRun(
      process.execPath,
      [tsc, ...flags, ...globSync(['example-*.ts', 'release-1/manual-*.ts'], { cwd })],
      { cwd },
    );
  });

  test("each system's engine can be imported by the system's id", async () => {
    const script = systems.map(
      ({ id }) => `console.log((await import('spellcraft-compendium/${id}')).system.id)`,
    );
    const printed = await mustRun(process.execPath, ['--input-type=module', '--eval', script.join(';')], {
      cwd,
    });
    expect(printed.trimEnd().split('\n')).toEqual(systems.map(({ id }) => id));
  });
});
