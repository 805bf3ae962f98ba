import type { Page, Route } from 'playwright';
import { packTextOf } from '../../src/output/pack-link.ts';
import { BLANK_PAGE, expect, expectAccessible, test } from '../support/browser.ts';
import { cast, JOURNAL, openWith, panel, storedIn, tap, view } from '../support/d6-journal-page.ts';
import { firebrand, holdable, journalOf, storedText, ursula } from '../support/d6-journal.ts';

const journal = () => journalOf(firebrand());

const importText = (page: Page, text: string) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'journal.json', mimeType: 'application/json', buffer: Buffer.from(text) });

test('two tabs each build on what the other did, and neither is turned to another wizard', async ({
  open,
}) => {
  const first = await openWith(open, storedText(journalOf(ursula({ name: 'Levi' }), firebrand())));
  const second = await first.context().newPage();
  await second.goto(first.url());
  await cast(first);
  await expect(second.locator('#mojo')).toHaveText('9 of 14');
  await cast(second);
  await view(first, 'Log');
  await expect(first.locator('#mojo')).toHaveText('4 of 14');
  await expect(first.locator('#log > li')).toHaveCount(2);

  await view(second, 'Wizard');
  await second.getByText('Delete this one').click();
  await tap(second, 'Delete Ursula');
  await expect(first.getByText('was deleted in another tab')).toBeVisible();
  await expect(first.locator('#wizard-name')).toHaveCount(0);
  await tap(first.getByRole('status').filter({ hasText: 'another tab' }), 'Bring back Ursula');
  await expect(first.locator('#mojo')).toHaveText('4 of 14');
});

test('a journal from a newer site is reported and never written over', async ({ open }) => {
  const [text, reason] = [storedText({}, 99), /newer version/];
  const page = await openWith(open, text);
  await expect(page.getByRole('alert')).toContainText(reason);
  await tap(page, 'Make a wizard');
  await expect(page.locator('#mojo')).toHaveText('14 of 14');
  await page.goto('./dresden-d6/spells/fuego/');
  await tap(page, 'Pin');
  await expect(page.locator('#toast')).toContainText(reason);
  await expect(page.locator('#pin')).toHaveAttribute('aria-pressed', 'false');
  expect(await storedIn(page)).toBe(text);
});

test('a full store says so, keeps what it had, and play goes on', async ({ open }) => {
  const text = storedText(journal());
  const page = await openWith(open, text);
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key += 1) {
      try {
        localStorage.setItem(`filler-${key}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await cast(page);
  await expect(page.getByRole('alert')).toContainText('full or blocked');
  await expect(page.locator('#mojo')).toHaveText('9 of 14');
  expect(await storedIn(page)).toBe(text);
});

test('with storage blocked the journal works in memory, and says so', async ({ open }) => {
  const page = await open(BLANK_PAGE);
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await page.goto(`.${JOURNAL}`);
  await expect(page.getByRole('alert')).toContainText('blocks storage');
  await tap(page, 'Make a wizard');
  await expect(page.locator('#mojo')).toHaveText('14 of 14');
  await page.goto('./dresden-d6/spells/fuego/');
  await tap(page, 'Pin');
  await expect(page.locator('#toast')).toContainText(/block/);
});

test('one wizard goes by a link to another browser, with nothing of anyone else’s', async ({ open }) => {
  const table = {
    ...journalOf(ursula({ name: 'Villain' }), firebrand()),
    pins: [{ id: 'spells/plot', name: 'Plot' }],
  };
  const page = await openWith(open, storedText(table), `${JOURNAL}?view=wizard`);
  await page.getByText(/^Export/).click();
  await expect(page.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
  const link = await page.getByLabel('Link to the export').inputValue();
  expect(await packTextOf(link.split('#character-')[1]!)).not.toMatch(/Villain|Plot/);

  const other = await open(JOURNAL);
  await other.getByText('Paste a link').click();
  await other.getByLabel('A link to a character').fill(`${link}\nEnjoy`);
  await tap(other, 'Open the link');
  await expect(other.getByText('Ursula: added.')).toBeVisible();
  await expect(other.locator('#cast-chance')).toHaveText('94%');
  await cast(other);

  // Tapping the old link again takes nothing back.
  await other.goto('./about/');
  await other.goto(`.${JOURNAL}${new URL(link).hash}`);
  await expect(other.getByText('the copy here is newer')).toBeVisible();
  await expect(other.locator('#mojo')).toHaveText('9 of 14');
});

test('a bad import is refused with its reason, and markup in a good one stays text', async ({ open }) => {
  const text = storedText(journal());
  const page = await openWith(open, text, `${JOURNAL}?view=wizard`);
  const leadsAway = { ...journal(), pins: [{ id: 'designs/x', name: 'X', design: 'javascript:alert(1)' }] };
  for (const [bad, reason] of [
    ['Dear diary', 'not JSON'],
    ['{"format":"other","version":1}', 'not saved by this tool'],
    [storedText(journal(), 9), 'newer version'],
    [storedText(journalOf(ursula({ mojo: -1 }))), 'members.0.character.mojo'],
    [storedText(leadsAway), 'pins.0.design'],
  ] as const) {
    await importText(page, bad);
    await expect(page.getByRole('alert')).toContainText(reason);
  }
  expect(await storedIn(page)).toBe(text);

  const name = '<img src=x onerror=alert(1)>';
  await importText(page, storedText(journalOf(ursula({ name }))));
  await expect(page.locator('#wizard-name')).toHaveText(name);
});

test('an entry that has left the site is marked and still casts; one that changed takes its new figures', async ({
  open,
}) => {
  const fuego = { ...holdable('spells/fuego'), ready: 1, spent: 0 };
  const gone = { ...fuego, id: 'spells/lost-flame', name: 'Lost Flame' };
  const stale = { ...fuego, play: holdable('spells/earth-stomp').play };
  const state = {
    ...journalOf(
      ursula({ holdings: [gone, stale, ...firebrand().holdings.filter(({ id }) => id.startsWith('focus'))] }),
    ),
    pins: [{ id: gone.id, name: gone.name }],
  };
  const page = await openWith(open, storedText(state));
  await expect(panel(page, 'Cast a spell')).toContainText('is no longer on the site');
  await cast(page);
  await expect(page.locator('#mojo')).toHaveText('9 of 14');
  await page.getByRole('button', { name: /^Fuego!/ }).click();
  await expect(page.locator('#cast-difficulty')).toHaveText('14');
  await view(page, 'Pins');
  await expect(panel(page, 'Pins')).toContainText('Lost Flame This entry is no longer on the site.');
  await expectAccessible(page);
});

test('a design that an earlier release stored with a value that is now refused still casts, and can be edited', async ({
  open,
}) => {
  const design = 'tools/designer?name=Shout&skill=Evocation&elements=Fire&dice=4D&vocal=No+more!';
  const { play } = holdable('spells/earth-stomp');
  const shout = { id: 'designs/spells/shout', name: 'Shout', design, play, ready: 1, spent: 0 };
  const page = await openWith(open, storedText(journalOf(ursula({ holdings: [shout] }))));
  // Base 5, 4D of effect 12, and 5 off for the words.
  await expect(page.locator('#cast-difficulty')).toHaveText('12');
  await cast(page);
  await expect(page.locator('#mojo')).toHaveText('10 of 14');
  await panel(page, 'Cast a spell').getByRole('link', { name: 'Shout' }).click();
  await expect(page.getByText('It is now read as yes; No more!')).toBeVisible();
  await tap(page, 'More: Effect dice');
  await tap(page, 'Update “Shout” in the journal');
  await page.getByRole('link', { name: 'Open the journal' }).click();
  await expect(page.locator('#cast-difficulty')).toHaveText('15');
});

test('Cast waits for the site’s figures, and a list that fails to load is not taken for entries that have gone', async ({
  open,
}) => {
  const page = await openWith(open, storedText(journal()), BLANK_PAGE);
  const request = new Promise<Route>((resolve) => void page.route('**/spells.json', resolve));
  await page.goto(`.${JOURNAL}`);
  const casting = panel(page, 'Cast a spell');
  await expect(casting.getByRole('button', { name: 'Cast', exact: true })).toBeDisabled();
  await (await request).fulfill({ body: '<!doctype html>' });
  await expect(casting).toContainText('Could not check for newer figures');
  await cast(page);
  await expect(page.locator('#mojo')).toHaveText('9 of 14');
});
