import { hash } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { expect, test } from '../support/browser.ts';
import { saveForOffline } from '../support/offline.ts';
import { choosePack, newPack } from '../support/packs.ts';
import { scratch } from '../support/scratch.ts';
import { serve } from '../support/serve.ts';
import { DECLARED_BASE, declaredSite } from '../support/sites.ts';

/** Deploys a site in which one page differs. */
function redeploy(folder: string, page: string, change: (html: string) => string) {
  const [file, worker] = [join(folder, page, 'index.html'), join(folder, 'sw.js')];
  const before = readFileSync(file, 'utf8');
  const [was, is] = [before, change(before)].map((html) => hash('sha256', html, 'base64'));
  writeFileSync(file, change(before));
  writeFileSync(worker, readFileSync(worker, 'utf8').replace(was!, is!));
}

test('a saved site follows a new deploy, and then its pages, search and packs work with the server gone', async ({
  open,
}) => {
  const folder = join(scratch(), 'site');
  cpSync(await declaredSite(), folder, { recursive: true });
  const server = await serve(folder, DECLARED_BASE);
  onTestFinished(server.close);
  const page = await open('/offline/', { url: server.url, serviceWorker: true });
  await expect(page.getByRole('status')).toContainText('Saving takes');
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
  await saveForOffline(page);

  redeploy(folder, 'runecraft/spells/fire-dart', (html) => html.replace(/(?<=<h1[^>]*>)/, 'Later '));
  await page.goto('./runecraft/spells/fire-dart/', { waitUntil: 'commit' });
  await expect(page.locator('h1')).toContainText('Later Fire Dart', { timeout: 120_000 });
  await page.waitForLoadState();

  server.close();
  await page.context().setOffline(true);
  await page.goto('./search?q=darts+of+flame');
  await expect(page.locator('#results a').first()).toContainText('Fire Dart');
  await page.goto('./packs/');
  const net = 'name: Kelp Net\nschool: Mind\ndice: 2\neffect: Bladderwrack binds a foe.\n';
  await choosePack(page, newPack('Tuesdays', { 'runecraft/spells/kelp-net.yaml': net }));
  await page.getByRole('link', { name: '1 spell' }).click();
  await expect(page.locator('#results')).toContainText('Kelp Net');
});
