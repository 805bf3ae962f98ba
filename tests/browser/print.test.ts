import { BLANK_PAGE, expect, expectAccessible, expectNoSidewaysScroll, test } from '../support/browser.ts';
import { JOURNAL, tap } from '../support/d6-journal-page.ts';

test('a reader ticks entries of two kinds, and the link restores the booklet', async ({ open }) => {
  const page = await open('/print/');
  await page.getByLabel('Find', { exact: true }).fill('feugo');
  await expect(page.locator('.picker label')).toHaveText(['Fuego!']);
  await page.getByRole('checkbox', { name: 'Fuego!' }).check();
  await page.getByLabel('From', { exact: true }).selectOption('dresden-d6/potions');
  await expect(page.getByLabel('Find', { exact: true })).toHaveValue('');
  await page.getByRole('checkbox', { name: 'Ghost Dust' }).check();
  await page.getByRole('radio', { name: 'Booklet' }).check();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  const shared = await open(`/print/${new URL(page.url()).search}`, { theme: 'dark' });
  await expect(shared.locator('.booklet h2')).toHaveText([/Fuego!/, /Ghost Dust/]);
  await expectAccessible(shared);

  await tap(page, 'Clear');
  await expect(page.locator('.booklet article')).toHaveCount(0);
  await tap(page, 'Put back 2 entries');
  await expect(page.locator('#print-count')).toContainText('2 entries');
});

test('an id that is not on the site is named as text, and the rest is printed', async ({ open }) => {
  const page = await open(`/print/?ids=dresden-d6/spells/quick-veil,${encodeURIComponent('<b>x</b>/y/z')}`);
  await expect(page.locator('.notice')).toHaveText('Not on this site, so left out: <b>x</b>/y/z');
  await expect(page.locator('.card h2')).toHaveText(['Quick Veil']);
});

test('a card keeps a table’s cells, a list’s items and the figure to play with', async ({ open }) => {
  const ids = [
    'spells/zombie-animation',
    'items-of-power/deck-of-tricks',
    'potions/escape',
    'spells/hyperawareness',
  ];
  const cards = (await open(`/print/?ids=${ids.map((id) => `dresden-d6/${id}`)}`)).locator('.card');
  await expect(cards.locator('td')).toHaveText(['The summoning', '20 to 30', 'The binding', '25 to 35']);
  await expect(cards.locator('li:not(.continued)')).toHaveCount(6);
  await expect(cards.locator('.stats dd', { hasText: 'or Air' })).toHaveText('Spirit or Air');
  await expect(cards.getByText('Gaseous Form', { exact: true })).toBeVisible();
  expect((await cards.locator('.card-body').allTextContents()).join('')).toContain(
    'Use the book’s 21. Its sum has a part missing.',
  );
});

test('designs printed from the journal show their figures', async ({ open }) => {
  const page = await open(BLANK_PAGE);
  const designs = [
    'designer/?name=Spark&skill=Evocation&dice=6D&vocal=yes',
    'item-of-power-designer/?name=Cup&powers.0.name=Heal&powers.0.cost=3',
    'potion-designer/?name=Tonic&dice=4D&range=Self&duration=1+minute',
  ];
  for (const design of designs) {
    await page.goto(`./dresden-d6/tools/${design}`);
    await tap(page, 'Save to the journal');
    await expect(page.getByText('is pinned')).toBeVisible();
  }
  const potion = await page.locator('#working tfoot td').first().innerText();
  await page.goto(`.${JOURNAL}`);
  await tap(page, 'Print the pins');
  // Base 5, 18 for 6D and -5 for the words; a third of that in Mojo.
  await expect(page.locator('.card .figures')).toHaveText([
    /Difficulty18.*Mojo6/,
    /Cost3/,
    new RegExp(`Difficulty${potion}`),
  ]);
});

test('a sum that runs over a printed page has its total once', async ({ open }) => {
  const page = await open('/dresden-d6/spells/fuego/');
  const total = page.locator('#working-difficulty tfoot');
  await total.evaluate((foot) => {
    const steps = foot.closest('table')!.tBodies[0]!;
    for (let count = 0; count < 100; count++) steps.append(steps.rows[0]!.cloneNode(true));
    // A PDF's text is compressed, but the addresses of its links are not.
    const cell = foot.querySelector('td')!;
    cell.innerHTML = `<a href="/the-total">${cell.textContent}</a>`;
  });
  const printed = async () => (await page.pdf()).toString('latin1').match(/\/the-total/g)?.length;
  expect(await printed()).toBe(1);
  // Left to itself, a browser repeats it.
  await total.evaluate((foot) => (foot.style.display = 'table-footer-group'));
  expect(await printed()).toBeGreaterThan(1);
});
