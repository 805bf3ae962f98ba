import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { BLANK_PAGE, expect, test } from '../support/browser.ts';
import { RELEASE_1 } from '../support/release-1.ts';
import { fillLocalStorage, RELEASE_2 } from '../support/release-2.ts';
import { shownText } from '../support/shown-text.ts';

/** For each tool, addresses that it gave out, and some of what each must show. The last has the backup and the import. */
const FIRST_TOOLS: Record<string, Record<string, string[]>> = {
  'dresden-d6/journal': {
    '?view=kit': ['Earth Stomp', 'Kelp Snare', 'Harry’s Force Ring', 'Stimulant', 'Mjolnir'],
    '?view=mojo': ['18 of 23', 'The Winter Court'],
    '?view=pins': ['Quick Veil'],
    '?view=log': ['29 against 14'],
    '?view=wizard': ['Ursula "Ash" <Vane>', '7D+2', '6D+1'],
  },
  'dresden-fate/refinement-planner': { '?id=2': ['Old Tom'], '?id=1': ['Marta Quill', 'Brine', 'Knots'] },
  'dresden-fate/quick-answers': { '?question=block': ['The Block stops the Attack'] },
  'scion-sorcery/tracker': {
    '?id=4': ['Sister Oda', 'Never cross running water'],
    '?id=3': ['Wren Halloway', 'Manannán'],
    '?id=2': ['Brother Anselm', 'Salt Circle'],
    '?id=1': ['Imani Cross', '3/5'],
  },
  'spellchamy/research': {
    '?id=2': ['Half an idea'],
    '?id=1': ['Lantern of the Drowned', 'A flooded cemetery', 'Whale oil', 'A silver dime'],
  },
  'spellchamy/cast': { '?id=2': ['Widow Pike'], '?id=1': ['Doc Merriweather', 'Dust Devil', '1d6'] },
  'witchgates/builder': {
    '?id=2': ['Marsh Light'],
    '?id=1': ['Barnacle Golem', 'doorkeeper', 'Loom', '20/20'],
  },
  'witchgates/mana': { '?id=2': ['Young Pell'], '?id=1': ['Hester Crane', 'Watchful Door', 'Bottled Spark'] },
};

const SECOND_TOOLS: typeof FIRST_TOOLS = {
  'dresden-d6/journal': {
    '?view=kit': [
      'Kelp Net',
      'Harbor Bolt',
      'Sunburn',
      'Gull Call',
      'Spark Whip',
      'Tide Rod',
      'Bottled Bolt',
    ],
    '?view=wizard': ['Mateo Lund', '11 of 15'],
  },
  'dresden-fate/refinement-planner': { '': ['Ida Flint', '+2/+1/+1'] },
  'dresden-fate/quick-answers': { '?question=block': ['Block'] },
  'scion-sorcery/tracker': { '': ['Street invoker', '2/4'] },
  'spellchamy/research': { '': ['9♣', 'K♠'] },
  'spellchamy/cast': { '': ['Doc Merriweather', 'Sweetwater Charm'] },
  'witchgates/builder': { '': ['Oak Golem', '20/20'] },
  'witchgates/mana': { '': ['Hester Crane', 'Oak Golem'] },
};

const RELEASES = [
  { release: 'first', folder: RELEASE_1, tools: FIRST_TOOLS },
  { release: 'second', folder: RELEASE_2, tools: SECOND_TOOLS },
];

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

/** What the tools derived or numbered for themselves. The rest is the user's. */
const DERIVED = ['play', 'remarks', 'topic', 'tone', 'id', 'current', 'edits', 'lastUsed'];

/** The words and numbers in a value, whatever its shape. A zero or an empty text may go unwritten. */
function wordsIn(value: unknown, skipped: string[] = []): string[] {
  if (typeof value === 'string' || typeof value === 'number') {
    return (
      String(value)
        .toLowerCase()
        .match(/\p{L}+|[1-9]\d*/gu) ?? []
    );
  }
  return Object.entries(value ?? {}).flatMap(([key, each]) =>
    skipped.includes(key) ? [] : wordsIn(each, skipped),
  );
}

/** Each word and number of a release's export is in today's, at least as often. */
async function expectExportedWhole(page: Page, file: string) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Back up everything' }).first().click(),
  ]);
  const unmatched = wordsIn(readJson(await download.path()));
  const lost = wordsIn(readJson(`${file}.export.json`).state, DERIVED).filter((word) => {
    const at = unmatched.indexOf(word);
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0;
  });
  expect(lost).toEqual([]);
}

async function expectShown(page: Page, texts: string[]) {
  // A fold is drawn only once it is opened, and the sheet of a sorcerer in play is folded.
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  for (const summary of await page.locator('#sheet:not([open]) > summary').all()) await summary.click();
  for (const text of texts) await expect.poll(() => shownText(page)).toContain(text);
}

for (const { release, folder, tools } of RELEASES) {
  for (const [tool, shown] of Object.entries(tools)) {
    const route = `/${tool.replace('/', '/tools/')}/`;
    const file = join(folder, `tools/${tool.replace('/', '.')}`);
    const [lastQuery, lastTexts] = Object.entries(shown).at(-1)!;

    test(`what the ${release} release’s ${tool} exported and stored opens whole`, async ({ open }) => {
      const page = await open(route + lastQuery);
      await page.locator('input[type=file]').first().setInputFiles(`${file}.export.json`);
      await expect(page.getByText(/Imported/).first()).toBeVisible();
      await expectShown(page, lastTexts);
      await expectExportedWhole(page, file);

      await page.goto(`.${BLANK_PAGE}`);
      await page.evaluate(() => (localStorage.clear(), sessionStorage.clear()));
      await fillLocalStorage(page, readJson(`${file}.storage.json`));
      for (const [query, texts] of Object.entries(shown)) {
        await page.goto(`.${route}${query}`);
        await expectShown(page, texts);
      }
      await expectExportedWhole(page, file);
    });
  }
}
