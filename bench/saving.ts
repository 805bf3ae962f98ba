import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Browser } from 'playwright';
import { ratio, report, spread } from './figures.ts';
import { SPELLCRAFT, commandApart, type Pair } from './workspace.ts';

const PATIENCE_MS = 180_000;
const REST_MS = 2000;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function isServed(url: string): Promise<boolean> {
  return fetch(url).then(
    ({ ok }) => ok,
    () => false,
  );
}

interface Writing {
  /** Milliseconds from saving the file with a new word to that word on the open page. */
  save(word: string): Promise<number>;
  stop(): Promise<void>;
}

async function startWriting(
  browser: Browser,
  cwd: string,
  command: string[],
  file: string,
  route: string,
  edit: (text: string, word: string) => string,
): Promise<Writing> {
  const port = await freePort();
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' };
  const server = spawn(process.execPath, [...command, '--port', String(port)], { cwd, env, stdio: 'ignore' });
  const url = `http://127.0.0.1:${port}/${route}/`;
  while (!(await isServed(url))) {
    if (server.exitCode !== null) throw new Error(`The development server in ${cwd} stopped.`);
    await setTimeout(200);
  }
  const page = await browser.newPage();
  await page.goto(url, { waitUntil: 'networkidle', timeout: PATIENCE_MS });
  const path = join(cwd, file);
  const original = readFileSync(path, 'utf8');

  return {
    async save(word) {
      await setTimeout(REST_MS);
      const started = performance.now();
      writeFileSync(path, edit(original, word));
      await page.waitForFunction((text) => document.body?.textContent.includes(text), word, {
        timeout: PATIENCE_MS,
      });
      return performance.now() - started;
    },
    async stop() {
      await page.close();
      server.kill();
      await once(server, 'close');
      writeFileSync(path, original);
    },
  };
}

/** Both servers run, and save in turn. The first save of each warms it up. */
export async function measureSaving(
  browser: Browser,
  { ours, peer, size, compendium }: Pair,
  rounds: number,
): Promise<void> {
  const spell = compendium.entries.find(
    ({ kind, origin, body }) => kind === 'spells' && origin.layer === 'added' && !body,
  );
  if (!spell) return;
  const sides = [
    await startWriting(
      browser,
      ours,
      [SPELLCRAFT, 'dev'],
      `content/${spell.id}.yaml`,
      spell.id,
      (text, word) => text.replace(/^effect: /m, `effect: ${word} `),
    ),
    await startWriting(
      browser,
      peer,
      [commandApart('astro'), 'dev', '--host', '127.0.0.1'],
      `src/content/docs/${spell.id}.md`,
      spell.id,
      (text, word) => `${text}\n${word}\n`,
    ),
  ];
  const times = sides.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [place, side] of sides.entries()) times[place]?.push(await side.save(`Saved${round}`));
  }
  for (const side of sides) await side.stop();
  const [one = [], other = []] = times.map((each) => each.slice(1));
  report(
    `Save to changed page, ${size} entries`,
    spread(one, 'ms', 0),
    `Starlight: ${spread(other, 'ms', 0)}`,
    ratio(one, other),
  );
}
