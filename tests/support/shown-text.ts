import type { Page } from 'playwright';

/** A page's text, folded or not, and then what each of its fields holds. */
export function shownText(page: Page) {
  return page.locator('main').evaluate((main) => {
    const copy = main.cloneNode(true) as HTMLElement;
    for (const unread of copy.querySelectorAll('script, select')) unread.remove();
    const fields = [...main.querySelectorAll<HTMLInputElement>('input, textarea')].map(({ value }) => value);
    const chosen = [...main.querySelectorAll('option:checked')].map(({ textContent }) => textContent);
    return [copy.textContent, ...fields, ...chosen].join('\n');
  });
}
