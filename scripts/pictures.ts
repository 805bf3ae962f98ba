// `pictures.ts [SITE]` takes the README's pictures from a built stock site.
import { join } from 'node:path';
import { chromium, type Page } from 'playwright';
import sharp from 'sharp';
import { findChromium } from '../tests/support/chromium.ts';
import { serve } from '../tests/support/serve.ts';

const tap = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).last().click();

const PICTURES: Record<string, (page: Page) => Promise<unknown>> = {
  async search(page) {
    await page.goto('/search/?q=can+I+cast+while+gagged');
    await page.locator('#results mark').first().waitFor();
  },
  home: (page) => page.goto('/'),
  list: (page) => page.goto('/dresden-d6/spells/?element=fire'),
  async journal(page) {
    await page.goto('/dresden-d6/tools/journal/?character=characters/bernadette-kowal');
    await tap(page, 'Got it');
    await page
      .getByRole('region', { name: 'Cast a spell' })
      .getByRole('button', { name: 'Cast', exact: true })
      .click();
    await page.locator('[data-topic="cast"]').waitFor();
  },
};

const site = await serve(process.argv[2] ?? 'dist');
const browser = await chromium.launch({ executablePath: findChromium() });
for (const [name, prepare] of Object.entries(PICTURES)) {
  const page = await browser.newPage({
    baseURL: site.url,
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    reducedMotion: 'reduce',
  });
  await prepare(page);
  await page.waitForLoadState('networkidle');
  const path = join(import.meta.dirname, '../docs/pictures', `${name}.png`);
  await sharp(await page.screenshot({ animations: 'disabled' }))
    .png({ colours: 128, dither: 0 })
    .toFile(path);
  console.log(path);
}
await browser.close();
site.close();
