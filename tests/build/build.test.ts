import { cpSync, existsSync, globSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { buildSite, projectRoot, run, runCli } from '../support/cli.ts';
import { brokenLinks } from '../support/crawl.ts';
import { scratch } from '../support/scratch.ts';
import { tableSite } from '../support/sites.ts';

const LASH = 'content/dresden-d6/spells/sample-lash.yaml';
const ISLAND_STYLE = '<style>astro-island,astro-slot,astro-static-slot{display:contents}</style>';

describe('a campaign built under a base', () => {
  let site: string;
  const read = (path: string) => readFileSync(join(site, path), 'utf8');
  beforeAll(async () => void (site = await tableSite()));

  test('has no broken link, anchor or asset, no repeated id, and asks no other host for anything', () => {
    expect(globSync('**/*.html', { cwd: site }).length).toBeGreaterThan(200);
    expect(brokenLinks(site, '/a/b/')).toEqual([]);
  });

  test('turns Jekyll off, and needs no hidden file, which an upload to Pages leaves out', () => {
    const hidden = readdirSync(site, { recursive: true, encoding: 'utf8' }).filter((path) =>
      /(^|[\\/])\./.test(path),
    );
    expect(hidden.filter((path) => !path.startsWith('.git')).sort()).toEqual([
      '.nojekyll',
      '.spellcraft-build',
    ]);
  });

  test('goes into a folder that held only a repository, and leaves that in place', () => {
    expect(read('.git/HEAD')).toBe('ref: refs/heads/gh-pages');
  });

  test('keeps an author’s text as text on every page, and each page carries the policy', () => {
    expect(read('dresden-d6/spells/sample-lash/index.html')).toMatch(
      /<p>Burns &lt;img src=x onerror=alert\(1\)(>|&gt;) \{1 \+ 1\} &lt;\/script(>|&gt;)<\/p>/,
    );
    for (const page of globSync('**/*.html', { cwd: site })) {
      const tags = read(page).replace(/="[^"]*"/g, (value) => (value.includes('<') ? '=""' : value));
      expect(tags.replace(ISLAND_STYLE, ''), page).not.toMatch(/<img src=x|<style|\sstyle="/);
      expect(tags, page).toContain('http-equiv="content-security-policy"');
    }
  });

  test('prints the engine’s figure in a chapter, and runs none of its text', () => {
    const chapter = read('dresden-d6/rules/ours/index.html');
    expect(chapter).toMatch(/class="figure"[^>]*>23</);
    expect(chapter).toContain('import.meta.env.PATH');
    expect(read('dresden-d6/spells/sample-lash/index.html')).toContain('href="/a/b/dresden-d6/rules/ours/"');
  });

  test('names each page’s address, and offers to edit only the table’s own files', () => {
    const address = 'https://example.org/a/b/dresden-d6/spells/sample-lash/';
    const page = read('dresden-d6/spells/sample-lash/index.html');
    expect(page).toContain(`<link rel="canonical" href="${address}"`);
    expect(page).toContain(`<meta property="og:url" content="${address}"`);
    expect(page).toContain(`https://github.com/us/table/edit/main/${LASH}`);
    expect(read('dresden-d6/spells/fuego/index.html')).not.toContain('Edit this page');
    expect(read('sitemap.xml')).toContain(`<loc>${address}</loc>`);
    expect(read('sitemap.xml')).not.toContain('404');
  });

  test('publishes each entry with its checks', () => {
    const entries: { id: string }[] = JSON.parse(read('api/v1/entries.json'));
    expect(entries.find(({ id }) => id === 'dresden-d6/spells/quick-veil')).toEqual({
      id: 'dresden-d6/spells/quick-veil',
      system: 'dresden-d6',
      kind: 'spells',
      name: 'Quick Veil',
      url: '/a/b/dresden-d6/spells/quick-veil/',
      checks: [
        { field: 'difficulty', printed: 17, computed: 17, effective: 17, verdict: 'verified' },
        { field: 'mojo', printed: 3, computed: 6, effective: 6, verdict: 'erratum' },
      ],
    });
  });

  test('is left whole by a later build that fails', async () => {
    const cwd = scratch({ 'content/dresden-d6/spells/bad.yaml': 'name: [' });
    cpSync(site, join(cwd, 'site'), { recursive: true });
    const { code, stderr } = await runCli(['build', '--out', 'site'], { cwd });
    expect([code, stderr]).toEqual([1, expect.stringContaining('bad.yaml')]);
    const page = 'dresden-d6/spells/sample-lash/index.html';
    expect(readFileSync(join(cwd, 'site', page), 'utf8')).toBe(read(page));
  });
});

test('a config file keeps the site to the systems that it names, and a rebuild drops old pages but not a host’s files', async () => {
  const cwd = scratch({
    'spellcraft.config.yaml': 'systems: Witchgates\n',
    'site/.spellcraft-build': '{}',
    'site/old/index.html': '',
    'site/CNAME': 'example.org',
  });
  const site = await buildSite(cwd);
  expect(['witchgates', 'CNAME', 'dresden-d6', 'old'].map((name) => existsSync(join(site, name)))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(brokenLinks(site, '/')).toEqual([]);
});

test.each(['notes', '.', 'notes/mine.txt'])(
  '--out %s is refused, since it is not one of our builds',
  async (out) => {
    const cwd = scratch({ 'notes/mine.txt': 'keep' });
    const { code, stderr } = await runCli(['build', '--out', out], { cwd });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/not one of our builds|is a file/)]);
    expect(readdirSync(cwd, { recursive: true })).toEqual(['notes', join('notes', 'mine.txt')]);
  },
);

test('plain astro build runs the same checks', async () => {
  const cwd = scratch({
    [LASH]: 'name: Sample Lash\nskill: Evocation\ndice: 6D\ndifficulty: 12\neffect: Burns.\n',
  });
  const astro = join(projectRoot, 'node_modules/.bin/astro');
  const { code, stdout, stderr } = await run(
    astro,
    ['build', '--root', projectRoot, '--outDir', join(cwd, 'site')],
    { cwd, env: { ASTRO_TELEMETRY_DISABLED: '1' } },
  );
  expect([code, stdout + stderr]).toEqual([
    1,
    expect.stringContaining('lists difficulty 12, but the rules give 23'),
  ]);
});
