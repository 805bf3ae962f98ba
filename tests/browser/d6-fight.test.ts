import type { Page } from 'playwright';
import { expect, expectAccessibleInBothThemes, tapTwice, test } from '../support/browser.ts';
import {
  cast,
  figures,
  JOURNAL,
  loadDice,
  message,
  openWith,
  outcome,
  panel,
  tap,
  undo,
  view,
} from '../support/d6-journal-page.ts';
import { firebrand, holding, journalOf, storedText, ursula } from '../support/d6-journal.ts';

const PHONE = { context: { hasTouch: true, permissions: ['clipboard-read', 'clipboard-write'] } };
const spell = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Spell' }).getByRole('button', { name }).click();
const running = (page: Page) => page.locator('.running .held small');

test('Fuego! is cast in two taps, aimed, rolled and resisted, and a ritual brings a larger spell within reach', async ({
  open,
}) => {
  const page = await openWith(
    open,
    storedText(journalOf(holding(firebrand(), 'spells/rifflitum'))),
    JOURNAL,
    PHONE,
  );
  await loadDice(page, 2, 3, 3, 5, 4);
  await spell(page, 'Fuego!');
  const button = panel(page, 'Cast a spell').getByRole('button', { name: 'Cast', exact: true });
  await expect(button).toBeInViewport({ ratio: 1 });
  await expect(button).toBeEnabled();
  await tapTwice(button);
  await expect(outcome(page, 'cast')).toContainText('Fuego!: 19 against 14, success.');
  await expect(outcome(page, 'cast')).toBeInViewport();
  await expect(page.locator('#mojo')).toHaveText('9 of 14');

  await page.getByLabel('Your Marksmanship').fill('3D+1');
  await page.getByLabel('Their defence').fill('13');
  await tap(page, 'Aim');
  await tap(page, 'Roll 9D');
  await page.getByText('The target resists').click();
  await page.getByLabel('Their Willpower').fill('2d');
  await tap(page, 'Resist');
  await tap(page, 'Copy for chat');
  await expect(page.getByText('Copied:')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    'Ursula · Fuego!: 19 against 14, success. Aim: 16 against 13, a hit. Effect, 9D: 45. Resistance: 10 against 14, not resisted.',
  );
  expect(await page.locator('#tool').innerText()).not.toMatch(/\bE\d\d/);

  await tap(page, 'Close');
  await spell(page, 'Improvise');
  await page.getByRole('spinbutton', { name: 'Effect dice' }).fill('10');
  await page.keyboard.press('Enter');
  await expect(figures(page)).toHaveText(['4D+2', '35', '12', /%/]);
  await expect(button).toBeDisabled();
  await page.getByText('Cast as a ritual').click();
  await page.getByRole('button', { name: /^Chanters/ }).click();
  await page.getByRole('button', { name: /^Effigy/ }).click();
  await expect(page.locator('#cast-sum td')).toHaveText(['35', '−10', '−10', '15']);
  await expectAccessibleInBothThemes(page);
  await cast(page);
  await expect(outcome(page, 'cast')).toContainText('Improvised spell: 22 against 15');
  await expect(page.locator('#mojo')).toHaveText('4 of 14');
});

test('a prolonged cast and its typed dice outlive a reload, but not the cast or a link', async ({ open }) => {
  const wizard = holding(ursula({ elements: ['earth'], pool: 24, mojo: 24 }), 'spells/earth-stomp');
  const page = await openWith(
    open,
    storedText(journalOf(ursula({ name: 'Levi' }), wizard)),
    `${JOURNAL}?view=wizard`,
  );
  await page.getByLabel('Cancel', { exact: true }).check();
  await view(page, 'Cast');
  await page.getByText('Prolong or adjust it').click();
  await page.getByLabel('Lasts').selectOption('rounds');
  await tap(page, 'More: How many rounds');
  await page.getByLabel('My dice').check();
  const casting = panel(page, 'Cast a spell');
  await casting.getByLabel('Ordinary dice').fill('6655');
  await casting.getByLabel('Wild Die', { exact: true }).fill('63');
  await page.reload();
  await expect(figures(page)).toHaveText(['5D+2', '30', '10', /%/]);
  await cast(page);
  await expect(outcome(page, 'cast')).toContainText('33 against 30, success.');
  await expect(page.locator('#cast-difficulty')).toHaveText('24');

  await tap(panel(page, 'Running spells'), 'Next round');
  await tap(page, 'Use Earth Stomp');
  const effect = page.getByRole('group', { name: 'Effect', exact: true });
  await effect.getByLabel('Row 6: 3D').check();
  await effect.getByLabel('Ordinary dice').fill('45');
  await effect.getByLabel('Wild Die', { exact: true }).fill('1');
  await tap(page, 'Roll 3D');
  // The 1 cancels itself and the 5.
  await expect(outcome(page, 'effect')).toContainText('Effect, 3D (row 6): 4.');

  await page.getByLabel('Lasts').selectOption('hours');
  await page.goto(`.${JOURNAL}?spell=spells/earth-stomp`);
  await expect(figures(page)).toHaveText(['5D+2', '24', '8', /%/]);
  await view(page, 'Wizard');
  await page.getByLabel('Playing').selectOption({ label: 'Levi' });
  await view(page, 'Cast');
  await expect(casting).toContainText('No spells yet');
  await expect(message(page)).toBeEmpty();
  await page.goto(`.${JOURNAL}?spell=spells/earth-stomp`);
  await expect(message(page)).toContainText('Levi does not have the spell in this link.');
});

test('a scene counts one round for friends and foes, and any of them casts in a tap', async ({ open }) => {
  const skills = { ...ursula().skills, enchantment: { dice: 5, pips: 0 } };
  const wizard = holding(ursula({ skills }), 'spells/quick-veil', 'spells/rifflitum');
  const page = await openWith(open, storedText(journalOf(wizard)), `${JOURNAL}?view=scene`, PHONE);
  await loadDice(page);
  await page.getByLabel('Add a friend').selectOption({ label: 'Ursula' });
  await page.getByLabel('Add a foe').selectOption({ label: 'Cornelius Adeyemi (ready-made)' });
  await page.getByLabel('Notes').fill('The ghoul is wounded.');
  await tap(page, 'Cast as Cornelius Adeyemi');
  await expect(panel(page, 'Cast a spell').getByRole('button', { name: 'Cast', exact: true })).toBeInViewport(
    { ratio: 1 },
  );
  await view(page, 'Scene');
  await expect(page.locator('.views [aria-current]')).toHaveText('Scene');
  await tap(page, 'Cast as Ursula');
  await cast(page);
  await spell(page, 'Rifflitum');
  await cast(page);
  await tap(page, 'Back to the scene');
  await expect(panel(page, 'Friends')).toContainText('1 of 14 Mojo');

  await page.locator('summary', { hasText: 'Cornelius' }).click();
  await tap(page, 'More: Dice lost to wounds');
  await expect(panel(page, 'Foes')).toContainText('wounds −1D');
  await undo(page);
  await expect(panel(page, 'Foes')).not.toContainText('−1D');

  await tapTwice(page.getByRole('button', { name: 'Next round' }));
  await expect(running(page)).toHaveText(['Needs Concentration · 3D', '1 round left · 5D']);
  await page.getByLabel('Your Concentration').fill('3D');
  await page.getByRole('button', { name: /^Concentrate/ }).click();
  await tap(page, 'End…');
  await loadDice(page, 5, 5, 5, 5, 1);
  await tap(page, 'Roll to cancel');
  await expect(running(page)).toHaveText(['Kept up · 3D', '1 round left · 10D · doubled']);
  await expectAccessibleInBothThemes(page);
  await tap(page, 'Next round');
  await expect(message(page)).toContainText('Ursula: Rifflitum has run out.');
  await undo(page);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Round 2' })).toBeInViewport();
  await expect(page.getByLabel('Notes')).toHaveValue('The ghoul is wounded.');
  await expect(panel(page, 'Foes')).toContainText('Cornelius Adeyemi');
  await page.getByLabel('Add a foe').selectOption({ label: 'Cornelius Adeyemi (ready-made)' });
  await expect(panel(page, 'Foes').locator('summary')).toHaveText([
    /^Cornelius Adeyemi\d/,
    /^Cornelius Adeyemi 2/,
  ]);
  await tap(page, 'End the scene');
  await expect(page.getByRole('heading', { name: /^Round/ })).toBeHidden();
});
