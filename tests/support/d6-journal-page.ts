import type { Page } from 'playwright';
import { BLANK_PAGE, type Open, type OpenOptions } from './browser.ts';

export const JOURNAL = '/dresden-d6/tools/journal/';

const keyAt = (base: string) => `spellcraft:${base}:dresden-d6/journal`;

/** Opens a route in a browser that already holds this text as its journal. */
export async function openWith(open: Open, stored: string, route = JOURNAL, options?: OpenOptions) {
  const page = await open(BLANK_PAGE, options);
  const key = keyAt(new URL(page.url()).pathname.replace(BLANK_PAGE, '/'));
  await page.evaluate(([name, text]) => localStorage.setItem(name!, text!), [key, stored]);
  await page.goto(`.${route}`);
  return page;
}

export function storedIn(page: Page) {
  const key = keyAt(new URL(page.url()).pathname.replace(/dresden-d6\/.*/, ''));
  return page.evaluate((name) => localStorage.getItem(name), key);
}

export const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const outcome = (page: Page, topic: string) => page.locator(`[data-topic="${topic}"]`);
export const message = (page: Page) => page.locator('#message');
export const undo = (page: Page) => page.getByRole('button', { name: /^Undo/ }).click();

export const tap = (within: Pick<Page, 'getByRole'>, name: string) =>
  within.getByRole('button', { name, exact: true }).click();

export const view = (page: Page, name: string) =>
  tap(page.getByRole('navigation', { name: 'Journal' }), name);

export const cast = (page: Page) => tap(panel(page, 'Cast a spell'), 'Cast');

export const figures = (page: Page) => panel(page, 'Cast a spell').locator('.totals dd');

/** The faces that the journal's next dice will show, the Wild Die last. After those, every die shows 5. */
export const loadDice = (page: Page, ...faces: number[]) =>
  page.evaluate((left) => void (Math.random = () => ((left.shift() ?? 5) - 0.5) / 6), faces);
