import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { systems } from '../../src/systems/index.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { buildSite } from '../support/cli.ts';
import { lastingScratch, scratch } from '../support/scratch.ts';
import { serve } from '../support/serve.ts';

const BASE = '/table/';
const spell = (dice: string) =>
  `name: Ember Lash\nskill: Evocation\nelements: Fire\ndice: ${dice}\neffect: A whip of flame.\n`;
const LASH = 'dresden-d6/spells/ember-lash';
// 5 + 3 for each die.
const builds = [
  lastingScratch({ [`content/${LASH}.yaml`]: spell('2D') }),
  lastingScratch({ [`content/${LASH}.yaml`]: spell('9D') }),
];
const [FIRST, SECOND] = [11, 32];
let sites: string[] = [];

beforeAll(async () => {
  sites = await Promise.all(builds.map(({ path }) => buildSite(path, ['--base', BASE])));
});
afterAll(() => builds.forEach(({ remove }) => remove()));

async function host() {
  const folder = join(scratch(), 'site');
  const deploy = (build: number) => {
    rmSync(folder, { recursive: true, force: true });
    cpSync(sites[build]!, folder, { recursive: true });
  };
  deploy(0);
  const server = await serve(folder, BASE);
  onTestFinished(server.close);
  return { ...server, folder, deploy };
}

async function save(page: Page) {
  await expect(page.getByRole('status')).toContainText(/Saving takes \d+\.\d MB in \d+ files/);
  await page.getByRole('button', { name: 'Save for offline' }).click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.getByRole('status')).toContainText('Saved:', { timeout: 120_000 });
}

/** The spell's difficulty on the open page, and in the JSON that the page gets. */
function figures(page: Page) {
  return page.evaluate(async (url) => {
    const records: { id: string; checks: { effective: number }[] }[] = await (await fetch(url)).json();
    const shown = Number(document.querySelector('dl.figures a')?.textContent);
    return [shown, records.find(({ id }) => id.endsWith('/ember-lash'))?.checks[0]?.effective];
  }, `${BASE}api/v1/dresden-d6/spells.json`);
}

test('nothing is saved until the reader asks, and the site can be installed', async ({ open }) => {
  const page = await open('/offline/', { serviceWorker: true });
  await expect(page.getByRole('button', { name: 'Save for offline' })).toBeEnabled();
  expect(
    await page.evaluate(async () => [
      (await navigator.serviceWorker.getRegistrations()).length,
      await caches.keys(),
    ]),
  ).toEqual([0, []]);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await expectAccessible(page);
});

test('once saved, pages, search and every tool work with the server gone', async ({ open }) => {
  const server = await host();
  const page = await open('/offline/', {
    url: server.url,
    serviceWorker: true,
    expectFaults: [/no\/such\/page/],
  });
  await save(page);
  server.close();
  await page.context().setOffline(true);

  await page.goto(`./${LASH}`);
  expect(await figures(page)).toEqual([FIRST, FIRST]);
  await page.goto('./search/?q=whip+of+flame');
  await expect(page.locator('#results a').first()).toContainText('Ember Lash');
  await page.goto('./dresden-d6/spells/?element=fire');
  await expect(page.locator('#results')).not.toContainText('Earth Stomp');
  for (const { id, tools } of systems) {
    for (const tool of tools) {
      await page.goto(`./${id}/tools/${tool.id}/`);
      await expect(page.locator('#tool > *').first()).toBeAttached();
    }
  }
  await page.goto('./no/such/page/');
  await expect(page.locator('h1')).toHaveText('Page not found');
});

test('a returning reader gets the new deploy whole, and a half-finished one never', async ({ open }) => {
  const server = await host();
  const page = await open('/offline/', { url: server.url, serviceWorker: true });
  await save(page);

  server.deploy(1);
  const json = 'api/v1/dresden-d6/spells.json';
  writeFileSync(join(server.folder, json), readFileSync(join(sites[0]!, json)));
  await page.goto(`./${LASH}/`);
  const outcome = await page.evaluate(async () => {
    const { installing } = (await (
      await navigator.serviceWorker.ready
    ).update()) as unknown as ServiceWorkerRegistration;
    while (installing?.state === 'installing') await new Promise((resolve) => setTimeout(resolve, 50));
    return installing?.state;
  });
  expect(outcome).toBe('redundant');
  expect(await figures(page)).toEqual([FIRST, FIRST]);

  server.deploy(1);
  await page.reload({ waitUntil: 'commit' });
  await expect(page.locator('dl.figures a').first()).toHaveText(String(SECOND), { timeout: 120_000 });
  await page.waitForLoadState();
  server.close();
  expect(await figures(page)).toEqual([SECOND, SECOND]);
});
