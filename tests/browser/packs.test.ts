import { randomBytes } from 'node:crypto';
import type { Page } from 'playwright';
import { packFragment } from '../../src/output/pack-link.ts';
import { expect, expectAccessibleInBothThemes, test } from '../support/browser.ts';
import { JOURNAL, cast, openWith, outcome, panel, tap } from '../support/d6-journal-page.ts';
import { holding, journalOf, ursula, writtenText } from '../support/d6-journal.ts';
import { choosePack, kelpNet, newPack } from '../support/packs.ts';
import { SAMPLE_LASH, SAMPLE_LASH_PATH } from '../support/sample-lash.ts';
import { siteRecords } from '../support/site-records.ts';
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

  await page.goto(`.${JOURNAL}`);
  await cast(page);
  await expect(outcome(page, 'cast')).toContainText(/Kelp Net: \d+ against 14/);
  await page.goto(`.${JOURNAL}?view=pins`);
  await page.getByRole('link', { name: 'Kelp Net' }).click();
  await expect(difficulty(page)).toHaveText('14');
});

const DESIGNED = [
  'dresden-d6/potions',
  'dresden-d6/focus-items',
  'dresden-d6/enchanted-items',
  'dresden-d6/items-of-power',
  'dresden-fate/casters',
  'scion-sorcery/sorcerers',
  'spellchamy/spells',
  'witchgates/spells',
];

test.for(DESIGNED)('the tool for %s gives a card', async (list, { open }) => {
  const [system] = list.split('/');
  const { name, view } =
    siteRecords(list).find(({ verdict, source }) => verdict !== 'erratum' && source.id === 'ours') ??
    siteRecords(list)[0]!;
  const page = await open(
    `/${system}/${view.actions!.find(({ label }) => label !== 'Cast it')!.link.replace(/(?=[?#])/, '/')}`,
  );
  await unfold(page, 'Share as a card');
  await page.getByRole('link', { name: 'See the card' }).click();
  await expect(page.locator('.entry h1')).toContainText(name);
  await expect(page.getByRole('button', { name: 'Print' })).toBeVisible();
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
  await unfold(maker, 'Hand it round');
  const link = await linkIn(maker, 'pack');
  await expectAccessibleInBothThemes(maker);
  await maker.getByRole('button', { name: 'Take out Kelp Net' }).first().click();
  await expect(maker.getByRole('link', { name: '1 spell' })).toBeVisible();
  await tap(maker, 'Undo taking out Kelp Net');
  await expect(maker.getByRole('link', { name: '2 spells' })).toBeVisible();

  const page = await open(link);
  await expect(heading(page, 'Add “Tuesdays”?')).toBeVisible();
  await expect(page.getByText('This browser has no pack yet.')).toBeVisible();
  await tap(page, 'Add the pack');
  await page.getByRole('link', { name: '2 spells' }).click();
  await expect(page.locator('#results .row')).toHaveText([
    /Kelp Net Pack: Tuesdays/,
    /Kelp Net Pack: Tuesdays/,
  ]);
});

test('a pack’s spell is listed, found, printed and cast, follows an update and outlives the pack', async ({
  open,
}) => {
  const page = await openWith(open, WITH_URSULA, '/packs/');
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
  await choosePack(page, newPack(MARKUP.toUpperCase(), kelpNet(2)));
  await expect(page.locator('.arrival')).toContainText('Changed: Kelp Net (Difficulty 14 → 11, Mojo 5 → 4)');
  await page.goto(`.${JOURNAL}?view=kit`);
  await expect(page.locator('.badge', { hasText: 'Pack: ' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Kelp Net' })).toHaveAttribute(
    'href',
    '/card/?entry=dresden-d6/spells/kelp-net',
  );

  await page.goto('./packs/');
  await tap(page, 'Remove');
  await expect(page.getByRole('button', { name: 'Bring it back' })).toBeVisible();
  await page.goto('./dresden-d6/spells/?q=kelp+net');
  await expect(page.locator('.tally')).toHaveText(/^0 of/);
  await page.goto(`.${JOURNAL}`);
  await cast(page);
  await expect(outcome(page, 'cast')).toContainText(/Kelp Net: \d+ against 11/);

  await page.goto('./packs/');
  await tap(page, 'Bring it back');
  await expect(panel(page, MARKUP.toUpperCase())).toContainText('1 spell');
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

test('a journal follows a pack’s renamed spell, and no pack draws one of the site’s away', async ({
  open,
}) => {
  const wizard = holding(ursula(), 'spells/fuego');
  const kept = { ...wizard.holdings.at(-1)!, id: 'spells/weed-net', name: 'Weed Net' };
  const page = await openWith(
    open,
    writtenText(journalOf({ ...wizard, holdings: [...wizard.holdings, kept] })),
    '/packs/',
  );
  const [[path, text]] = Object.entries(kelpNet(3)) as [[string, string]];
  await choosePack(page, newPack('Tuesdays', { [path]: `${text}formerly: [weed-net, fuego]\n` }));
  await expect(heading(page, 'Added “Tuesdays”')).toBeVisible();
  await page.goto(`.${JOURNAL}?view=kit`);
  await expect(page.getByRole('link', { name: 'Kelp Net' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Fuego!' })).toBeVisible();
  await expect(page.getByText('Weed Net')).toHaveCount(0);
});

test('a file that is no pack, or too large a one, is refused', async ({ open }) => {
  const page = await open('/packs/');
  const many = Object.fromEntries(
    Array.from({ length: 2001 }, (_, at) => [`dresden-d6/spells/s${at}.yaml`, '']),
  );
  const refusals = [
    ['{}', 'not a pack'],
    [' '.repeat(5_000_001), 'at most 5 MB'],
    [newPack('Many', many), 'at most 2,000'],
  ] as const;
  for (const [pack, reason] of refusals) {
    await choosePack(page, pack);
    await expect(page.getByRole('alert')).toContainText(reason);
  }
  await expect(page.getByText('This browser has no pack yet.')).toBeVisible();
});

test('only a reader with a pack downloads anything of packs', async ({ open }) => {
  const page = await openWith(open, WITH_URSULA, '/about/');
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
      .filter((text) => /indexedDB|spellcraft\/pack|stamp\.json|ruleset\.json/.test(text))
      .map((text) => text.split(' ')[0]);
  }
  const routes = [
    './dresden-d6/spells/',
    './search/?q=fire',
    './print/?ids=dresden-d6/spells/fuego',
    `.${JOURNAL}?view=kit`,
  ];
  for (const route of [...routes, `.${DESIGNER}`]) expect(await packFilesOn(route), route).toEqual([]);

  await page.goto('./packs/');
  await choosePack(page, newPack('Tuesdays', kelpNet(3)));
  await expect(heading(page, 'Added “Tuesdays”')).toBeVisible();
  for (const route of routes) expect(await packFilesOn(route), route).not.toEqual([]);
});
