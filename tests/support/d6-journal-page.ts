import type { Page } from 'playwright';
import type { Open, OpenOptions } from './browser.ts';

export const JOURNAL = '/dresden-d6/tools/journal/';

async function keyOf(page: Page) {
  const manifest = await page.locator('link[rel=manifest]').getAttribute('href');
  return `spellcraft:${manifest!.replace(/[^/]*$/, '')}:dresden-d6/journal`;
}

/** Opens a route in a browser that already holds this text as its journal. */
export async function openWith(open: Open, stored: string, route = JOURNAL, options?: OpenOptions) {
  const page = await open('/about/', options);
  await page.evaluate(([key, text]) => localStorage.setItem(key!, text!), [await keyOf(page), stored]);
  await page.goto(`.${route}`);
  return page;
}

export const storedIn = async (page: Page) =>
  page.evaluate((key) => localStorage.getItem(key), await keyOf(page));
export const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const outcome = (page: Page, topic: string) => page.locator(`[data-topic="${topic}"]`);
export const undo = (page: Page) => page.getByRole('button', { name: /^Undo/ }).click();

export const tap = (within: Pick<Page, 'getByRole'>, name: string) =>
  within.getByRole('button', { name, exact: true }).click();

export const view = (page: Page, name: string) =>
  tap(page.getByRole('navigation', { name: 'Journal' }), name);

export const cast = (page: Page) => tap(panel(page, 'Cast a spell'), 'Cast');
