import { setTimeout } from 'node:timers/promises';
import { expect, inject, onTestFinished, test } from 'vitest';
import { CHROMIUM_FLAGS } from '../support/chromium.ts';
import { drivePuppeteer, driveWebKit, findOtherBrowsers, type Driver } from '../support/engines.ts';
import { AS_OLDEST } from '../support/oldest-browser.ts';
import { scratch } from '../support/scratch.ts';
import { serve } from '../support/serve.ts';

const { Firefox, WebKit } = findOtherBrowsers();

const button = (name: string) => `//button[normalize-space()="${name}"]`;
const field = (label: string) => `//*[@id=//label[normalize-space()="${label}"]/@for]`;
const withId = (id: string) => `//*[@id="${id}"]`;
const CAST_RESULT = '//*[@data-topic="cast"]';
const BETWEEN_TAPS = 500;

/** Runs in the page. Whether a control is enabled, uncovered, and where it was at the last call. */
function isReady(control: (HTMLElement & { lastPlace?: string }) | null) {
  if (!control?.offsetWidth || control.matches(':disabled, [aria-disabled=true]')) return false;
  control.scrollIntoView({ block: 'center', behavior: 'instant' });
  const { x, y, width, height } = control.getClientRects()[0]!;
  const place = [x, y, width, height, scrollY].join();
  const isStill = control.lastPlace === place;
  control.lastPlace = place;
  return isStill && control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

async function play(browser: Driver) {
  onTestFinished(async () => void (await browser.close()));
  const site = await serve(inject('site'));
  onTestFinished(site.close);

  const node = (xpath: string) =>
    `document.evaluate(${JSON.stringify(xpath)}, document, null, 9).singleNodeValue`;
  const until = (expression: string) =>
    expect.poll(() => browser.read(expression), { timeout: 30_000, message: expression });
  const text = (xpath: string) => until(`${node(xpath)}?.textContent ?? ''`);
  /** These drivers click where a control was when they looked, even if it is disabled, covered or on the move. */
  async function reach(xpath: string) {
    await until(`(${isReady})(${node(xpath)})`).toBe(true);
    return xpath;
  }
  let lastTap = 0;
  async function tap(xpath: string) {
    // Each control is scrolled to the same place, where two quick taps would count as a double tap.
    await setTimeout(Math.max(0, lastTap + BETWEEN_TAPS - Date.now()));
    await browser.click(await reach(xpath));
    lastTap = Date.now();
  }
  const type = async (xpath: string, keys: string) => browser.type(await reach(xpath), keys);
  async function fits(step: string) {
    expect(await browser.read('document.documentElement.scrollWidth - innerWidth'), step).toBeLessThanOrEqual(
      0,
    );
  }

  await browser.goto(`${site.url}search/`);
  expect(await browser.read('innerWidth')).toBe(390);
  await type(withId('query'), 'fuego');
  await text(`${withId('results')}//a`).toMatch(/Fuego!.*Difficulty 14/s);
  await text('//main//*[@role="status"]').toContain('results for “fuego”');
  await fits('search');

  await browser.goto(`${site.url}dresden-d6/spells/?source=dresden-d6-spellcrafting`);
  const row = (slug: string) => `${withId('results')}//a[starts-with(@data-id, "dresden-d6/spells/${slug}")]`;
  await reach(row('earth-stomp'));
  await tap('//button[.//*[normalize-space()="Fire"]]');
  await until('location.search').toContain('element=fire');
  await text(row('earth-stomp')).toBe('');
  await text(row('fuego')).toContain('Fuego!');
  await fits('list');

  await browser.goto(`${site.url}dresden-d6/tools/journal/`);
  await tap(button('Make a wizard'));
  await type(field('Name'), 'Ursula');

  // Base 5, 12 for 4D, 5 for a cone and -10 for gestures; a third of that in Mojo.
  await browser.goto(`${site.url}dresden-d6/tools/designer/`);
  await type(field('Name'), 'Spark');
  await tap('//button[starts-with(., "Cone")]');
  await tap('//button[starts-with(., "Gestures")]');
  await text(withId('difficulty')).toBe('12');
  await fits('designer');
  await tap('//summary[.="Its file"]');
  await text(withId('yaml')).toContain('difficulty: 12\nmojo: 4');
  await tap(button('Save to the journal'));
  await tap('//a[.="Open the journal"]');

  await text(withId('mojo')).toBe('14 of 14');
  await tap(`//section${button('Cast')}`);
  await text(CAST_RESULT).toMatch(/Spark: \d+ against 12/);
  const cast = await browser.read(`${node(CAST_RESULT)}.textContent`);
  await fits('cast');
  await browser.reload();
  await text(CAST_RESULT).toBe(cast);
  await text(withId('mojo')).toBe('10 of 14');

  await tap(`//nav${button('Kit')}`);
  await tap(button('Print as cards or a booklet'));
  await text('//*[contains(@class, "card-sheet")]').toMatch(/Spark.*Difficulty12.*Mojo4/s);
  await fits('print');

  await browser.goto(`${site.url}dresden-d6/tools/designer/?name=Kelp+Net&skill=evocation&dice=3D`);
  await tap('//summary[.="Share as a card"]');
  await tap('//a[.="See the card"]');
  await tap('//summary[.="Keep in a pack"]');
  await tap(button('Keep it in the pack'));
  await fits('card');
  await tap('//a[.="Open your packs"]');
  await tap('//a[.="1 spell"]');
  await text(row('kelp-net')).toMatch(/Pack: My pack.*Difficulty 14/s);
}

test('a player in Chromium, with only the oldest browsers’ built-ins, searches, filters, designs, casts and prints', async () => {
  const args = ['--no-sandbox', ...CHROMIUM_FLAGS];
  const shell = inject('headlessShell');
  const browser = await drivePuppeteer(
    { executablePath: shell ?? inject('chromium'), headless: shell ? 'shell' : true, args },
    AS_OLDEST,
  );
  await play(browser);
  expect(
    await browser.read(
      '[Map.groupBy, [].values().map, new URLSearchParams().size].filter((each) => each !== undefined).length',
    ),
  ).toBe(0);
});

test.skipIf(!Firefox)('a player in Firefox does the same', async () => {
  await play(await drivePuppeteer({ browser: 'firefox', executablePath: Firefox }));
});

test.skipIf(!WebKit)('a player in WebKit does the same', async () => {
  await play(await driveWebKit(WebKit!, scratch()));
});
