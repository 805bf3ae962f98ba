import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { inject, onTestFinished } from 'vitest';
import { expect, test } from '../support/browser.ts';
import { startCli } from '../support/cli.ts';
import { scratch, writeFiles } from '../support/scratch.ts';

const SLOW = { timeout: 120_000 };

async function started(args: string[], cwd?: string) {
  const server = startCli([...args, '--port', '0'], { cwd });
  let output = '';
  for (const stream of [server.stdout, server.stderr])
    stream.on('data', (chunk) => (output += stripVTControlCharacters(String(chunk))));
  onTestFinished(async () => void (server.kill() && (await once(server, 'close'))));
  const address = /http:\/\/127\.0\.0\.1:\d+\//;
  await expect.poll(() => output, SLOW).toMatch(address);
  return { url: address.exec(output)![0], output: () => output };
}

test('preview serves a built site on loopback, with its own 404 page', async ({ open }) => {
  const { url } = await started(['preview', '--out', inject('site')]);
  const page = await open('/nowhere/', { url, expectFaults: [/404/] });
  await expect(page.locator('h1')).toHaveText('Page not found');
  await page.goto('./search/?q=fuego');
  await expect(page.locator('#results a').first()).toContainText('Fuego!');
});

test('dev reloads on a save, shows a bad file’s findings and lives on', async ({ browser }) => {
  const lash = (dice: string, body: string) => ({
    'content/dresden-d6/spells/sample-lash.mdx': `---\nname: Sample Lash\nskill: Evocation\ndice: ${dice}\neffect: A whip.\n---\n\n${body}\n`,
  });
  const cwd = scratch(lash('2D', 'First draft.'));
  const { url, output } = await started(['dev'], cwd);
  const page = await browser.newPage({ baseURL: url });
  const listening = page.waitForEvent('console', {
    predicate: (message) => message.text().includes('connected'),
    ...SLOW,
  });
  await page.goto('./dresden-d6/spells/sample-lash/', SLOW);
  await listening;
  await expect(page.locator('dl.figures a').first()).toHaveText('11');
  // A contribution to the built-in content may have a warning. With none, there is no panel.
  const atStart = await page.locator('#findings').allTextContents();
  for (const text of atStart) expect(text).toMatch(/^(?!.*sample-lash).* warning /s);

  writeFiles(cwd, { 'content/dresden-d6/spells/bad.mdx': '---\nname: Bad\n---\n\n{process.exit(1)}\n' });
  await expect(page.locator('#findings')).toContainText('bad.mdx:5:1', SLOW);
  expect(output()).toContain('bad.mdx:5:1');

  rmSync(join(cwd, 'content/dresden-d6/spells/bad.mdx'));
  writeFiles(cwd, lash('9D', 'Second draft.'));
  await expect(page.locator('.entry')).toContainText('Second draft.', SLOW);
  await expect(page.locator('dl.figures a').first()).toHaveText('32');
  await expect(page.locator('#findings')).toHaveText(atStart);

  const duels = async () => {
    const response = await fetch(`${url}dresden-d6/rules/duels/`);
    return `${response.status} ${await response.text()}`;
  };
  for (const text of ['Duels at dawn.', 'Duels at dusk.']) {
    writeFiles(cwd, { 'content/dresden-d6/rules/duels.mdx': `---\ntitle: Duels\n---\n\n${text}\n` });
    await expect.poll(duels, SLOW).toContain(text);
  }
  rmSync(join(cwd, 'content/dresden-d6/rules'), { recursive: true });
  await expect.poll(duels, SLOW).toMatch(/^404/);

  await page.goto('./search/?q=second+draft');
  await expect(page.locator('#results a').first()).toContainText('Sample Lash', SLOW);
  await page.goto('./dresden-d6/tools/odds/?dice=4D&difficulty=15');
  await expect(page.locator('#chance')).toContainText('47.79', SLOW);
});
