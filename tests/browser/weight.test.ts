import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { expect, test } from '../support/browser.ts';
import { openWith } from '../support/d6-journal-page.ts';
import { journalOf, ursula, writtenText } from '../support/d6-journal.ts';
import { weightOf } from '../support/weight.ts';

const site = inject('site');

test('a first visit to a spell loads at most 35 KB gzipped, with the font', async ({ open }) => {
  const page = await open('/dresden-d6/spells/fuego/', { firstVisit: true });
  expect(await weightOf(page, site)).toBeLessThanOrEqual(35_000);
});

test('a spell’s page that shows a wizard’s chance loads at most 30 KB gzipped besides the font', async ({
  open,
}) => {
  const page = await openWith(open, writtenText(journalOf(ursula())), '/dresden-d6/spells/fuego/');
  await expect(page.locator('#entry-actions')).toContainText('%');
  expect(await weightOf(page, site, '/', { fonts: false })).toBeLessThanOrEqual(30_000);
});

test('each tool needs at most 12 scripts to start, and its page names them all', () => {
  const read = (path: string) => readFileSync(join(site, path), 'utf8');
  const scriptsIn = (text: string, before: string) =>
    [...text.matchAll(new RegExp(`(?:${before})"(?:/_astro|\\.)/([^"]+\\.js)"`, 'g'))].map(
      ([, name]) => name!,
    );
  const pages = globSync('*/tools/*/index.html', { cwd: site });
  expect(pages.length).toBeGreaterThan(10);
  for (const page of pages) {
    const needed = new Set(scriptsIn(read(page), 'src=|-url='));
    for (const name of needed)
      for (const imported of scriptsIn(read(`_astro/${name}`), 'from|import')) needed.add(imported);
    const named = new Set(scriptsIn(read(page), 'src='));
    expect([...named].sort(), page).toEqual([...needed].sort());
    expect(needed.size, page).toBeLessThanOrEqual(12);
  }
});
