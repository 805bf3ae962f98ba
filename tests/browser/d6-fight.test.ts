import type { Page } from 'playwright';
import { expect, expectAccessibleInBothThemes, tapTwice, test } from '../support/browser.ts';
import { bookEntries } from '../support/content.ts';
import { cast, JOURNAL, openWith, outcome, panel, tap, undo, view } from '../support/d6-journal-page.ts';
import { armed, firebrand, holdable, holding, journalOf, storedText, ursula } from '../support/d6-journal.ts';

const PHONE = { context: { hasTouch: true, permissions: ['clipboard-read', 'clipboard-write'] } };
const stored = (wizard = firebrand()) => storedText(journalOf(wizard));
const spell = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Spell' }).getByRole('button', { name }).click();
const figures = (page: Page) => panel(page, 'Cast a spell').locator('.totals dd');
const running = (page: Page) => panel(page, 'Running').locator('.holdings .held small');

/** The faces that the journal's next dice will show, the Wild Die last. After those, every die shows 5. */
const loadDice = (page: Page, ...faces: number[]) =>
  page.evaluate((left) => void (Math.random = () => ((left.shift() ?? 5) - 0.5) / 6), faces);

test('Fuego! is cast in two taps, aimed, rolled and resisted, and a double tap does each once', async ({
  open,
}) => {
  const page = await openWith(open, stored(holding(firebrand(), 'spells/rifflitum')), JOURNAL, PHONE);
  await loadDice(page, 2, 3, 3, 5, 4);
  await spell(page, 'Fuego!');
  const button = panel(page, 'Cast a spell').getByRole('button', { name: 'Cast', exact: true });
  await expect(button).toBeInViewport({ ratio: 1 });
  await tapTwice(button);
  await expect(outcome(page, 'cast')).toContainText('Fuego!: 19 against 14, success.');
  await expect(outcome(page, 'cast')).toBeInViewport();
  await expect(page.locator('#mojo')).toHaveText('9 of 14');

  await tap(page, 'Aim');
  await expect(outcome(page, 'aim')).toContainText('Give the dice to roll');
  await page.getByLabel('Your Marksmanship').pressSequentially('3D+1');
  await page.getByLabel('Their defence').pressSequentially('13');
  await tap(page, 'Aim');
  await tapTwice(page.getByRole('button', { name: 'Roll 9D' }));
  await page.getByText('The target resists').click();
  await page.getByLabel('Their Willpower').pressSequentially('2d');
  await tap(page, 'Resist');
  await expectAccessibleInBothThemes(page);
  await page.reload();
  await tap(page, 'Copy for chat');
  await expect(page.getByText('Copied:')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    'Ursula · Fuego!: 19 against 14, success. Aim: 16 against 13, a hit. Effect, 9D: 45. Resistance: 10 against 14, not resisted.',
  );
});

test('a cone is prolonged before it is cast, weakens by the row, and is used again until it runs out', async ({
  open,
}) => {
  const page = await openWith(
    open,
    stored(holding(ursula({ elements: ['earth'] }), 'spells/earth-stomp')),
    JOURNAL,
    PHONE,
  );
  await page.getByText('Prolong or adjust it').click();
  await page.getByLabel('Lasts').selectOption('rounds');
  await page.getByRole('spinbutton', { name: 'How many rounds' }).focus();
  await page.keyboard.type('2');
  await page.getByLabel('My dice').check();
  await view(page, 'Kit');
  await view(page, 'Cast');
  await expect(figures(page)).toHaveText(['5D+2', '30', '10', /%/]);

  const casting = panel(page, 'Cast a spell');
  await casting.getByLabel('Ordinary dice').pressSequentially('6655');
  await casting.getByLabel('Wild Die', { exact: true }).pressSequentially('63');
  await cast(page);
  await expect(running(page)).toHaveText(['2 rounds left · 8D']);
  await tapTwice(panel(page, 'Running').getByRole('button', { name: 'Next round' }));
  await expect(running(page)).toHaveText(['1 round left · 8D']);

  await tap(page, 'Use Earth Stomp');
  const effect = page.getByRole('group', { name: 'Effect', exact: true });
  await effect.getByLabel('Row 6: 3D').check();
  await effect.getByLabel('Ordinary dice').pressSequentially('45');
  await effect.getByLabel('Wild Die', { exact: true }).pressSequentially('2');
  await tap(page, 'Roll 3D');
  await expect(outcome(page, 'effect')).toContainText('Effect, 3D (row 6): 11.');
  await tap(panel(page, 'The result'), 'Next round');
  await expect(panel(page, 'Running')).toContainText('Earth Stomp has run out.');
  await undo(page);
  await expect(running(page)).toHaveText(['1 round left · 8D']);
});

test('a veil asks for Concentration, and a shield that will not be cancelled doubles', async ({ open }) => {
  const skills = { ...ursula().skills, enchantment: { dice: 5, pips: 0 } };
  const page = await openWith(
    open,
    stored(holding(ursula({ skills }), 'spells/quick-veil', 'spells/rifflitum')),
  );
  await loadDice(page);
  await cast(page);
  await spell(page, 'Rifflitum');
  await expect(figures(page)).toHaveText(['5D+2', '21', '7', /%/]);
  await cast(page);
  const spells = panel(page, 'Running');
  await tap(spells, 'Next round');
  await tap(spells, 'Next round');
  await expect(spells).toContainText('First roll Concentration for Quick Veil');
  await page.getByLabel('Your Concentration').pressSequentially('3D');
  await spells.getByRole('button', { name: /^Concentrate/ }).click();
  await tap(spells, 'End…');
  await loadDice(page, 5, 5, 5, 5, 1);
  await tap(spells, 'Roll to cancel');
  await expect(running(page)).toHaveText(['Kept up · 3D', '1 round left · 10D · doubled']);
  await expectAccessibleInBothThemes(page);
  await tap(spells, 'Roll to cancel');
  await expect(running(page)).toHaveText(['Kept up · 3D']);
});

test('a wizard who lacks the skill, and then the Mojo, still has something to cast', async ({ open }) => {
  const page = await openWith(
    open,
    stored(holding(ursula({ mojo: 7, attribute: { dice: 0, pips: 0 } }), 'spells/quick-veil')),
  );
  await page.getByLabel('Written down, but not active').selectOption('spells/quick-veil');
  await page.getByLabel('Your Magic Manipulation').pressSequentially('3D');
  await page.keyboard.press('Enter');
  await expect(figures(page)).toHaveText(['3D', '22', '7', /%/]);
  await cast(page);
  await expect(page.locator('#mojo')).toHaveText('0 of 14');
  await spell(page, 'Improvise');
  await page.getByLabel('A cantrip').check();
  await cast(page);
  await expect(outcome(page, 'cast')).toContainText(/^Cantrip: \d+ against 3, success.*It costs no Mojo/);
});

test('an offer that is taken gives the journal the figures that it promised', async ({ open }) => {
  const wizard = { ...armed(), skills: { 'craft-item': { dice: 1, pips: 0 } } };
  const page = await openWith(
    open,
    stored(wizard),
    '/dresden-d6/tools/designer/?name=Spark&dice=6D&elements=Fire&effect=Hot.&chance=50',
  );
  const offer = page.getByRole('button', { name: /^Use a focus/ });
  // 5, 18 for the dice, -15 for the rod and 5 for the skill that she lacks, on Magic Manipulation and the rod's die.
  await expect(offer).toContainText('4D against 13, 4 Mojo: 68%');
  await offer.click();
  await expect(page.locator('#odds')).toContainText('4D against 13, 4 Mojo: 68%');
  await tap(page, 'Save to the journal');
  await page.getByRole('link', { name: 'Open the journal' }).click();
  await page.getByLabel('Written down, but not active').selectOption({ label: 'Spark' });
  await expect(figures(page)).toHaveText(['4D', '13', '4', '68%']);
});

test('a design that was saved with other figures is priced afresh, and has its dice', async ({ open }) => {
  const play = {
    kind: 'spells' as const,
    skill: 'evocation' as const,
    elements: [],
    bare: { difficulty: 99, mojo: 33 },
  };
  const design = {
    id: 'designs/spells/spark',
    name: 'Spark',
    design: 'tools/designer?name=Spark&dice=3D',
    play,
    ready: 1,
    spent: 0,
  };
  const page = await openWith(open, stored(ursula({ holdings: [design] })));
  await expect(figures(page)).toHaveText(['5D+2', '14', '5', '94%']);
  await expect(page.locator('.chosen')).toContainText('3D');
});

test('a wizard prints on one page with their own figures, even with all the book’s spells', async ({
  open,
}) => {
  const ids = bookEntries('dresden-d6/spells').map(({ id }) => id.replace('dresden-d6/', ''));
  const all = ['spells/fuego', ...ids.filter((id) => id !== 'spells/fuego')].map((id) => ({
    ...holdable(id),
    ready: 1,
    spent: 0,
  }));
  for (const count of [9, 17, all.length]) {
    const holdings = [...armed().holdings, ...all.slice(0, count)];
    const page = await openWith(open, stored(ursula({ holdings })), `${JOURNAL}?view=wizard`);
    await tap(page, 'One-page sheet, to print');
    await expect(page.getByRole('row', { name: /^Fuego!/ }).getByRole('cell')).toHaveText([
      '6D+2',
      '14',
      '5',
      '99%',
      '9D',
      '9"',
      'Instant',
    ]);
    if (count <= 17) await expect(page.getByText('A beam of fire strikes')).toBeVisible();
    if (count === 9) await expectAccessibleInBothThemes(page);
    for (const format of ['A4', 'Letter'])
      expect(
        (await page.pdf({ format })).toString('latin1').match(/\/Type\s*\/Page\b/g),
        `${count} on ${format}`,
      ).toHaveLength(1);
  }
});

test('a link adds a ready-made character once, and says when it names nobody', async ({ open }) => {
  const link = `${JOURNAL}?character=characters/wren-okafor&view=wizard`;
  const page = await openWith(open, stored(), link);
  await expect(page.locator('#wizard-name')).toHaveText('Wren Okafor');
  await page.getByLabel('Playing').selectOption({ label: 'Ursula' });
  await page.goto(`.${link}`);
  await expect(page.locator('#wizard-name')).toHaveText('Wren Okafor');
  await expect(page.getByLabel('Playing').locator('option')).toHaveText(['Ursula', 'Wren Okafor']);
  await page.goto(`.${JOURNAL}?character=characters/nobody`);
  await expect(page.getByText('The character in this link is not on this site.')).toBeVisible();
});

test('with twelve spells Cast is on the first screen, wounds reach the aim, and a form outlives a reload', async ({
  open,
}) => {
  const page = await open(`${JOURNAL}?character=characters/cornelius-adeyemi`, PHONE);
  await expect(page.getByRole('complementary', { name: 'Keep a backup' })).toBeInViewport({ ratio: 1 });
  const button = await panel(page, 'Cast a spell')
    .getByRole('button', { name: 'Cast', exact: true })
    .boundingBox();
  const views = await page.getByRole('navigation', { name: 'Journal' }).boundingBox();
  expect(button!.y + button!.height).toBeLessThan(views!.y);

  await page.getByText('Prolong or adjust it').click();
  await tap(page, 'More: Dice lost to wounds');
  await page.getByLabel('Technology', { exact: true }).selectOption('Household: 3 Mojo');
  await page.reload();
  await loadDice(page);
  await cast(page);
  await tap(page, 'Aim');
  // Marksmanship 5D, less one die, all showing 5.
  await expect(outcome(page, 'aim')).toContainText('Aim: 20.');
  await tap(page, 'Hex');
  await expect(page.locator('#mojo')).toHaveText('10 of 18');
});
