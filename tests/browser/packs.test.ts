import { randomBytes } from 'node:crypto';
import type { Page } from 'playwright';
import { packFragment, packTextOf } from '../../src/output/pack-link.ts';
import { BLANK_PAGE, expect, expectAccessibleInBothThemes, test } from '../support/browser.ts';
import { JOURNAL, cast, openWith, outcome, panel, tap } from '../support/d6-journal-page.ts';
import { journalOf, ursula, writtenText } from '../support/d6-journal.ts';
import { choosePack, kelpNet, newPack } from '../support/packs.ts';
import { withReleasedPacks } from '../support/release-2.ts';
import { shownText } from '../support/shown-text.ts';
import { SAMPLE_LASH, SAMPLE_LASH_PATH } from '../support/sample-lash.ts';
import { MARKUP } from '../support/sites.ts';

const DESIGNER = '/dresden-d6/tools/designer/';
const WITH_URSULA = writtenText(journalOf(ursula()));
const unfold = (page: Page, summary: string) => page.locator('summary', { hasText: summary }).click();
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const difficulty = (page: Page) => page.locator('.figures a').first();

/** Each browser has a server of its own, so a link is followed without its host. */
async function linkIn(page: Page, to: 'card' | 'pack') {
  const { pathname, hash } = new URL(await page.getByLabel(`Link to the ${to}`).inputValue());
  return pathname + hash;
}

test('a spell goes from one browser’s designer to another’s journal by its link', async ({ open }) => {
  const sender = await open(`${DESIGNER}?skill=evocation&dice=3D`);
  await sender.getByLabel('Name', { exact: true }).fill('Kelp Net');
  await unfold(sender, 'Share as a card');
  await expect(sender.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
  const link = await linkIn(sender, 'card');

  const page = await openWith(open, WITH_URSULA, link);
  await expect(heading(page, 'Kelp Net')).toBeVisible();
  await expect(difficulty(page)).toHaveText('14');
  await difficulty(page).click();
  expect(page.url()).toContain(link);
  await expectAccessibleInBothThemes(page);
  await expect(page.locator('#my-chance')).toContainText(/Ursula: >?\d+%/);
  await tap(page, 'Pin');
  await expect(page.getByRole('button', { name: 'Pin' })).toHaveAttribute('aria-pressed', 'true');
  await tap(page, 'Add to journal');
  await expect(page.locator('#toast')).toContainText('Ursula: Kelp Net is in the journal');
  await tap(page, 'Print');
  await expect(page.locator('.card')).toContainText(['Kelp Net']);

  // Another friend's card of the same name is another spell, and only its own later copy can replace it.
  const friends = (dice: number) => packFragment({ ...newPack('Kelp Net', kelpNet(dice)), id: 'friend' });
  await page.goto(`./card/#${await friends(9)}`);
  await expect(difficulty(page)).toHaveText('32');
  await expect(page.getByRole('button', { name: /^Replace/ })).toHaveCount(0);
  await tap(page, 'Add to journal');
  await page.goto(`./card/#${await friends(8)}`);
  await tap(page, 'Replace your copy of Kelp Net');

  await page.goto(`.${JOURNAL}`);
  await cast(page);
  await expect(outcome(page, 'cast')).toContainText(/Kelp Net: \d+ against 14/);
  await expect(
    page.getByRole('group', { name: 'Spell' }).getByRole('button', { name: 'Kelp Net' }),
  ).toHaveCount(2);
});

test('a long card offers a link and a file, and a broken or illegal one says why', async ({ open }) => {
  const cardOf = (more: string) =>
    packFragment(
      newPack('Long', {
        'dresden-d6/spells/fuego.yaml': `name: ${MARKUP}\nskill: Evocation\ndice: 3D\n${more}\n`,
      }),
    );
  const long = await cardOf(`effect: ${randomBytes(2000).toString('hex').replace(/.{8}/g, '$& ')}`);
  const page = await open(`/card/#${long}`);
  await expect(page.locator('.entry h1')).toHaveText(MARKUP);
  await unfold(page, 'Share as a card');
  await expect(page.locator('.share')).toContainText('too long for a QR code');
  const download = page.waitForEvent('download');
  await tap(page, 'Download the file');
  const file = await (await download).path();

  await page.goto(`./card/#${long.slice(0, 300)}`);
  await expect(page.getByRole('alert')).toContainText('cut short');
  await page.goto(`./card/#${await cardOf('difficulty: 2')}`);
  await expect(page.getByRole('alert').last()).toContainText('lists difficulty 2, but the rules give 14');
  await expect(page.getByRole('button', { name: 'Add to journal' })).toHaveCount(0);

  await page.goto('./packs/');
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(page.locator('.arrival')).toContainText(`1 entry: ${MARKUP}`);
});

test('a pack is made from designs, and its link asks before it adds', async ({ open }) => {
  const maker = await open(`${DESIGNER}?name=Kelp+Net&skill=evocation&dice=3D`);
  await unfold(maker, 'Share as a card');
  await maker.getByLabel('The pack’s name').fill('Tuesdays');
  await tap(maker, 'Keep it in the pack');
  await expect(maker.getByText('Kelp Net is in Tuesdays.')).toBeVisible();
  await maker.goto(`.${DESIGNER}?name=Kelp+Net&skill=evocation&dice=4D`);
  await unfold(maker, 'Share as a card');
  await tap(maker, 'Keep both');
  await maker.getByRole('link', { name: 'Open your packs' }).click();
  await unfold(maker, 'Entries');
  await unfold(maker, 'Share this pack');
  const link = await linkIn(maker, 'pack');
  await expectAccessibleInBothThemes(maker);
  await maker.getByRole('button', { name: 'Take out Kelp Net' }).first().click();
  await expect(maker.getByRole('link', { name: '1 spell' })).toBeVisible();
  await tap(maker, 'Undo taking out Kelp Net');
  await expect(maker.getByRole('link', { name: '2 spells' })).toBeVisible();

  const page = await open('/packs/');
  await unfold(page, 'Paste a link');
  await page
    .getByLabel('A link to a pack')
    .fill(`Here: https://a.example${link.replace(/.{72}/g, '$&\n')}\nSee you`);
  await tap(page, 'Open the link');
  await expect(heading(page, 'Add “Tuesdays”?')).toBeVisible();
  await expect(page.getByText('This browser has no pack yet.')).toBeVisible();
  await tap(page, 'Add the pack');
  await page.getByRole('link', { name: '2 spells' }).click();
  await expect(page.locator('#results .row')).toHaveText([
    /Kelp Net Pack: Tuesdays/,
    /Kelp Net Pack: Tuesdays/,
  ]);
});

test('a pack’s spell is listed, found, printed and cast, and the wizard keeps its update, not a namesake’s figures', async ({
  open,
}) => {
  const page = await openWith(open, WITH_URSULA, '/packs/');
  await choosePack(page, '{}');
  await expect(page.getByRole('alert')).toContainText('not a pack');
  const bad = {
    'dresden-d6/spells/fuego.yaml': 'name: Fuego!\nskill: Evocation\ndice: 1D\n',
    'dresden-d6/spells/typo.yaml': 'name: Typo\nskill: Juggling\n',
    'dresden-d6/rules/code.mdx': '{alert(1)}',
    '../up.yaml': 'name: Up',
  };
  await choosePack(page, newPack(MARKUP, { ...kelpNet(3), ...bad }));
  await expect(heading(page, `Added “${MARKUP}”`)).toBeVisible();
  await expect(page.locator('.arrival')).toContainText('1 entry: Kelp Net');
  for (const path of Object.keys(bad)) await expect(page.locator('.arrival')).toContainText(path);

  const row = page.locator('#results .row', { hasText: 'Kelp Net' });
  await page.goto('./search/?q=bladderwrack');
  await expect(row).toContainText(`Pack: ${MARKUP}`);
  await page.goto('./print/?ids=dresden-d6/spells/kelp-net');
  await expect(page.locator('.card footer')).toContainText(MARKUP);
  await page.goto('./dresden-d6/spells/?element=water&difficulty=14..14');
  await expect(row).toContainText(/Pack: .*\d+%/);
  await row.click();
  await tap(page, 'Add to journal');
  await expect(page.locator('#toast')).toContainText('Ursula: Kelp Net is in the journal');

  await page.goto('./packs/');
  await choosePack(page, newPack(MARKUP, kelpNet(2)));
  await expect(page.locator('.arrival')).toContainText('Changed: Kelp Net (Difficulty 14 → 11, Mojo 5 → 4)');
  await tap(page, 'Update the pack');
  await expect(heading(page, `Updated “${MARKUP}”`)).toBeVisible();
  await choosePack(page, newPack(MARKUP, kelpNet(2)));
  await expect(heading(page, `You already have “${MARKUP}”`)).toBeVisible();
  await tap(page, 'Undo the update');
  await expect(page.locator('.arrival')).toHaveCount(0);
  await choosePack(page, newPack(MARKUP, kelpNet(2)));
  await expect(page.locator('.arrival')).toContainText('Difficulty 14 → 11');
  await tap(page, 'Update the pack');
  await expect(heading(page, `Updated “${MARKUP}”`)).toBeVisible();

  await choosePack(page, newPack(MARKUP, kelpNet(9)));
  await tap(page, 'Keep both');
  await expect(panel(page, `${MARKUP} 2`)).toContainText('1 spell');
  await tap(panel(page, MARKUP), 'Remove');
  page.once('dialog', (dialog) => dialog.accept());
  await tap(page, 'Delete for good');
  await expect(page.getByRole('button', { name: 'Bring it back' })).toHaveCount(0);
  await page.goto(`.${JOURNAL}`);
  await cast(page);
  await expect(outcome(page, 'cast')).toContainText(/Kelp Net: \d+ against 11/);
});

test('a card carries the pack’s spell that its potion rests on', async ({ open }) => {
  const sender = await open('/packs/');
  await choosePack(sender, newPack('Tuesdays', kelpNet(3)));
  await expect(heading(sender, 'Added “Tuesdays”')).toBeVisible();
  await sender.goto('./dresden-d6/tools/potion-designer/?name=Net+in+a+Jar&spell=spells/kelp-net');
  await unfold(sender, 'Share as a card');

  const page = await open(await linkIn(sender, 'card'));
  await expect(difficulty(page)).toHaveText('14');
  await page.getByRole('link', { name: 'Kelp Net' }).first().click();
  await expect(page.locator('.entry')).toContainText('Bladderwrack');
  await page.goBack();
  await expect(heading(page, 'Net in a Jar')).toBeVisible();
});

test('a stored pack is priced again once the site’s rules have changed', async ({ open }) => {
  const page = await open('/packs/');
  await choosePack(
    page,
    newPack('Tuesdays', { [SAMPLE_LASH_PATH.replace('sample', 'packed')]: SAMPLE_LASH }),
  );
  await page.getByRole('link', { name: '1 spell' }).click();
  await expect(page.locator('#results .row')).toHaveText([/Difficulty 14 Mojo 5/]);

  await page.route('**/packs/stamp.json', (route) => route.fulfill({ json: 'a later build' }));
  await page.route('**/dresden-d6/ruleset.json', async (route) => {
    const json = await (await route.fetch()).json();
    const { rows } = json.tables.components;
    json.tables.components.stockRows = structuredClone(rows);
    rows.find(({ id }: { id: string }) => id === 'vocal').value = -2;
    await route.fulfill({ json });
  });
  await page.reload();
  await expect(page.locator('#results .row')).toHaveText([/Difficulty 17 .*Mojo 6/]);
});

test('a pack’s spell is edited in its place, and its secret is kept and shared only on request', async ({
  open,
}) => {
  const page = await open('/packs/');
  const [[path, text]] = Object.entries(kelpNet(3)) as [[string, string]];
  await choosePack(page, newPack('Plots', { [path]: `${text}summary: Weed.\nsecret: The mayor did it.\n` }));
  await unfold(page, 'Entries');
  await page.getByRole('link', { name: 'Kelp Net' }).click();
  await expect(page.getByRole('link', { name: 'Propose on GitHub' })).toHaveCount(0);
  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await page.getByLabel('Name', { exact: true }).fill('Weed Net');
  await expect(page.getByLabel('Link to the card')).toBeVisible();
  await expect
    .poll(async () => packTextOf((await linkIn(page, 'card')).split('#')[1]!))
    .toContain('Weed Net');
  await tap(page, 'Save the changes');
  await page.getByRole('link', { name: 'Open your packs' }).click();
  await expect(panel(page, 'Plots')).toContainText('1 spell');
  await unfold(page, 'Share this pack');
  const shared = async () => packTextOf((await linkIn(page, 'pack')).split('#')[1]!);
  expect(await shared()).toMatch(/^(?!.*mayor).*Weed Net.*summary: Weed/);
  await page.getByLabel('Include secrets').check();
  await expect.poll(shared).toContain('mayor');
});

test('only a reader with a pack downloads anything of packs', async ({ open }) => {
  const page = await openWith(open, WITH_URSULA, BLANK_PAGE);
  const bodies: Promise<string>[] = [];
  await page.route(/\.(js|json)$/, async (route) => {
    const response = await route.fetch();
    bodies.push(response.text().then((text) => `${route.request().url()} ${text}`));
    await route.fulfill({ response });
  });
  async function packFilesOn(route: string) {
    bodies.length = 0;
    await page.goto(route, { waitUntil: 'networkidle' });
    const loaded = await Promise.all(bodies);
    expect(loaded.length).toBeGreaterThan(0);
    return loaded
      .filter((text) => /indexedDB|stamp\.json|ruleset\.json/.test(text))
      .map((text) => text.split(' ')[0]);
  }
  const routes = [
    './dresden-d6/spells/',
    './search/?q=fire',
    './print/?ids=dresden-d6/spells/fuego',
    `.${JOURNAL}?view=kit`,
  ];
  for (const route of [...routes, `.${DESIGNER}`]) expect(await packFilesOn(route), route).toEqual([]);
  // The same search does find them on a page that needs them.
  expect(await packFilesOn('./packs/')).not.toEqual([]);
});

test('the second release’s packs open whole, and its wizard still follows them', async ({ open }) => {
  const page = await open(BLANK_PAGE);
  await withReleasedPacks(page);
  await page.goto('./packs/');
  const pack = (name: string) => page.getByRole('region', { name });
  await expect(pack('Tuesdays')).toContainText(/1 spell.*1 potion/);
  await expect(pack('My pack')).toContainText('1 spell');
  await expect(pack('Harbor')).toContainText('2 spells');
  await page.getByRole('button', { name: 'Bring it back' }).click();
  await expect(pack('Last Summer')).toContainText('1 spell');

  // The copy before the update had 2D, and so a difficulty of 11 in place of 17.
  await pack('Harbor').getByRole('button', { name: /^Undo/ }).click();
  await expect(pack('Harbor').getByRole('button', { name: /^Undo/ })).toHaveCount(0);
  await page.goto('./dresden-d6/tools/journal/?view=kit');
  await expect.poll(() => shownText(page)).toMatch(/Harbor Bolt\s*Pack: Harbor\s*Evocation \S+ against 11/);
  await expect.poll(() => shownText(page)).toMatch(/Sunburn\s*Pack: Last Summer/);
});
