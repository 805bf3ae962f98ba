import type { Page } from 'playwright';
import { textIn } from '../../src/model/text/prose.ts';
import { textsOf, type EntryRecord } from '../../src/output/records.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from '../support/browser.ts';
import { siteRecords } from '../support/site-records.ts';

const recordsOf = (kind: string) =>
  siteRecords(`dresden-d6/${kind}`).filter(({ source }) => source.id === 'rulebook');

const linesOf = (record: EntryRecord) => textsOf(record).flatMap(({ lines }) => lines.map(textIn));
const letters = (text: string) => text.replace(/^- |[\s•]/g, '');

/** Each page of the PDF, as its width and height in points. */
async function printedPages(page: Page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  return [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map(
    ([, width, height]) => `${Math.round(Number(width) / 10)}x${Math.round(Number(height) / 10)}`,
  );
}

function overflowingCards(page: Page) {
  return page
    .locator('.card-body')
    .evaluateAll(
      (bodies) =>
        bodies.filter((body) => body.scrollHeight > body.clientHeight || body.scrollWidth > body.clientWidth)
          .length,
    );
}

test('the book’s longest Item of Power goes on over several cards and loses not a letter', async ({
  open,
}) => {
  const [longest] = recordsOf('items-of-power').sort(
    (one, other) => linesOf(other).join().length - linesOf(one).join().length,
  );
  const page = await open(`/print/?ids=${longest!.id}`);
  await expect(page.locator('.card footer').first()).toContainText(/1 of [2-9]/);
  await page.emulateMedia({ media: 'print' });

  const printed = letters((await page.locator('.card-body').allTextContents()).join(''));
  for (const line of linesOf(longest!)) expect(printed).toContain(letters(line));
  expect(await overflowingCards(page)).toBe(0);
  const { width, height } = (await page.locator('.card').first().boundingBox())!;
  expect([width, height].map((pixels) => Math.round((pixels / 96) * 25.4))).toEqual([63, 88]);
});

for (const [paper, size] of [
  ['a4', '59x84'],
  ['letter', '61x79'],
]) {
  test(`cards print nine to a sheet on ${paper}`, async ({ open }) => {
    const ids = recordsOf('spells').map(({ id }) => id);
    const page = await open(`/print/?paper=${paper}&ids=${ids.join(',')}`);
    await expect(page.locator('#print-count')).toContainText(`${ids.length} entries`);
    const sheets = Math.ceil((await page.locator('.card').count()) / 9);
    expect(await printedPages(page)).toEqual(Array(sheets).fill(size));
    expect(await overflowingCards(page)).toBe(0);
  });
}

test('a reader ticks entries of two kinds, and the link restores the booklet', async ({ open }) => {
  const page = await open('/print/');
  await page.getByRole('checkbox', { name: 'Fuego!' }).check();
  await page.getByLabel('From').selectOption('dresden-d6/potions');
  await page.getByRole('checkbox', { name: 'Ghost Dust' }).check();
  await page.getByRole('radio', { name: 'Booklet' }).check();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  const shared = await open(`/print/${new URL(page.url()).search}`, { theme: 'dark' });
  await expect(shared.locator('.booklet h2')).toHaveText([/Fuego!/, /Ghost Dust/]);
  await expectAccessible(shared);
  expect(await printedPages(shared)).toHaveLength(1);
});

test('an id that is not on the site is named as text, and the rest is printed', async ({ open }) => {
  const page = await open(`/print/?ids=dresden-d6/spells/quick-veil,${encodeURIComponent('<b>x</b>/y/z')}`);
  await expect(page.locator('.notice')).toHaveText('Not on this site, so left out: <b>x</b>/y/z');
  await expect(page.locator('.card h2')).toHaveText(['Quick Veil']);
});
