import type { Page } from 'playwright';
import { describe } from 'vitest';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from '../support/browser.ts';
import { scratch } from '../support/scratch.ts';

/** Every other browser test counts on the harness to notice these. */
function siteWith(body: string) {
  const head = '<title>Test</title><link rel="icon" href="data:,">';
  return scratch({ 'index.html': `<!doctype html><html lang="en">${head}<body>${body}` });
}

const POLICY = `const meta = document.createElement('meta');
  Object.assign(meta, { httpEquiv: 'Content-Security-Policy', content: "script-src 'self'" });
  document.head.append(meta);`;

test.for([
  ['a script that throws', '<script>throw new Error("fizzle")</script>', /page error.*fizzle/],
  ['a logged error', '<script>console.error("fizzle")</script>', /console error: fizzle/],
  ['a missing file', '<img alt="" src="gone.png">', /404.*gone\.png/],
  ['a request to another origin', '<img alt="" src="http://localhost/far.png">', /far\.png/],
  ['a breach of the policy', `<script>${POLICY}</script><script>1</script>`, /Content Security Policy/],
] as const)('the harness notices %s', async ([, body, fault], { open }) => {
  const page = await open('/', { folder: siteWith(body), base: '/grimoire/', expectFaults: [fault] });
  await expect(page).toHaveURL(/\/grimoire\/$/);
});

test.fails('a fault that the test does not expect fails it', async ({ open }) => {
  await open('/', { folder: siteWith('<script>console.error("fizzle")</script>') });
});

test('an unlabelled field and a page wider than the phone are both refused', async ({ open }) => {
  const page = await open('/', { folder: siteWith('<input style="width: 900px">') });
  await expect(expectAccessible(page)).rejects.toThrow(/label at input/);
  await expect(expectNoSidewaysScroll(page)).rejects.toThrow(/wider than the screen/);
});

describe('a page that serves one test after another', () => {
  let earlier: Page;
  const stateOf = (page: Page) =>
    page.evaluate(async () => ({
      stored: localStorage.length + sessionStorage.length + (await indexedDB.databases()).length,
      history: history.length,
      screen: [innerWidth, matchMedia('print').matches, matchMedia('(prefers-color-scheme: dark)').matches],
      heading: document.querySelector('h1') !== null,
      scripted: 'scripted' in window,
    }));
  const CLEAN = { stored: 0, history: 2, screen: [390, false, false], heading: true, scripted: false };

  test('is changed by the first', async ({ open }) => {
    const page = (earlier = await open('/about/', { width: 1280, theme: 'dark' }));
    await page.goto('./compare/');
    await page.emulateMedia({ media: 'print' });
    await page.route('**/about/', (route) => route.fulfill({ body: '' }));
    await page.evaluate(async () => {
      addEventListener('pagehide', () => (localStorage.late = sessionStorage.late = 1));
      await new Promise((resolve) => (indexedDB.open('mine').onsuccess = resolve));
    });
    expect(await stateOf(page)).toMatchObject({ stored: 1, history: 3, screen: [1280, true, true] });
  });

  test('shows the second none of that', async ({ open }) => {
    const page = await open('/about/');
    expect([page === earlier, await stateOf(page)]).toEqual([true, CLEAN]);
    await page.addInitScript('window.scripted = true');
  });

  test('and is replaced once it cannot be emptied', async ({ open }) => {
    expect(await stateOf(await open('/about/'))).toEqual(CLEAN);
    expect(earlier.isClosed()).toBe(true);
  });
});
