import { statSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { systems } from '../../src/systems/index.ts';
import { expect, test } from '../support/browser.ts';
import { openWith } from '../support/d6-journal-page.ts';
import { journalOf, ursula, writtenText } from '../support/d6-journal.ts';
import { siteRecords } from '../support/site-records.ts';
import { weightOf } from '../support/weight.ts';

const site = inject('site');
const sizeOf = (url: string) => statSync(join(site, url, 'index.html')).size;
const longest = systems.flatMap(({ id, kinds }) =>
  kinds.map(({ id: kind }) => {
    const urls = siteRecords(`${id}/${kind}`)
      .filter(({ source }) => source.id !== 'homebrew')
      .map(({ url }) => url);
    return urls.sort((one, other) => sizeOf(other) - sizeOf(one))[0]!;
  }),
);

test.for(longest)('%s, the longest of its kind, loads at most 45 KB gzipped', async (url, { open }) => {
  expect(await weightOf(await open(url), site)).toBeLessThanOrEqual(45_000);
});

test.for(['/', '/dresden-d6/rules/casting/', '/dresden-d6/rules/creating-spells/', '/compare/'])(
  '%s has no tool, and loads at most 45 KB gzipped',
  async (url, { open }) => {
    expect(await weightOf(await open(url), site)).toBeLessThanOrEqual(45_000);
  },
);

test('a spell’s page that shows a wizard’s chance loads at most 30 KB gzipped besides the font', async ({
  open,
}) => {
  const page = await openWith(open, writtenText(journalOf(ursula())), '/dresden-d6/spells/fuego/');
  await expect(page.locator('#entry-actions')).toContainText('%');
  expect(await weightOf(page, site, '/', { fonts: false })).toBeLessThanOrEqual(30_000);
});
