import { onTestFinished } from 'vitest';
import { systems } from '../support/content.ts';
import { BLANK_PAGE, expect, test } from '../support/browser.ts';
import { saveForOffline } from '../support/offline.ts';
import { choosePack, kelpNet, newPack } from '../support/packs.ts';
import { FOREIGN_NAMES } from '../support/renamed-content.ts';
import { serve } from '../support/serve.ts';
import { DECLARED_BASE, declaredSite, TABLE_BASE, tableSite } from '../support/sites.ts';

test('the site can be installed', async ({ open }) => {
  // The headless shell installs nothing, so it would find no fault.
  const page = await open('/offline/', { serviceWorker: true, wholeBrowser: true });
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test('a site is saved again after Remove, in a browser with no navigator.storage', async ({ open }) => {
  const server = await serve(await declaredSite(), DECLARED_BASE);
  onTestFinished(server.close);
  const page = await open(BLANK_PAGE, { url: server.url, serviceWorker: true });
  await page.addInitScript(() => Object.defineProperty(navigator, 'storage', { value: undefined }));
  await page.goto('./offline/');
  await saveForOffline(page);
  await page.getByRole('button', { name: /^Remove/ }).click();
  await expect(page.getByRole('status')).toContainText('is removed');
  await saveForOffline(page);
  server.close();

  await page.goto('./runecraft/tools/spells-designer/?school=fire&dice=3');
  await expect(page.locator('#difficulty')).toHaveText(/^\d+$/);
  await page.goto('./search/?q=quiet+word');
  await page.locator('#results a').first().click();
  await expect(page.locator('.entry h1')).toHaveText('Quiet Word');
});

test('on a saved site of five systems, every tool, name and pack works offline', async ({ open }) => {
  const server = await serve(await tableSite(), TABLE_BASE);
  onTestFinished(server.close);
  const page = await open('/offline/', { url: server.url, serviceWorker: true });
  await saveForOffline(page);
  server.close();

  for (const { id, tools } of systems) {
    for (const tool of tools) {
      await page.goto(`./${id}/tools/${tool.id}/`);
      await expect(page.locator('h1')).toHaveText(tool.name);
      // Some tools are plain pages.
      await expect(page.locator('#tool > astro-island:not(:has(*))')).toHaveCount(0);
    }
  }
  for (const name of FOREIGN_NAMES) {
    await page.goto(`./search/?q=${name}`);
    await page.locator('#results a').first().click();
    await expect(page.locator('.entry h1')).toHaveText(name);
  }
  await page.goto('./search?q=smells+of+kelp');
  await expect(page.locator('#results a').first()).toContainText('Whirlwind');
  await page.goto('./packs/');
  await choosePack(page, newPack('Tuesdays', kelpNet(3)));
  await page.getByRole('link', { name: '1 spell' }).click();
  await expect(page.locator('#results')).toContainText('Kelp Net');
});
