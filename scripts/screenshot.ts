import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { chromium } from 'playwright';
import { findChromium } from '../tests/support/chromium.ts';
import { serve } from '../tests/support/serve.ts';

interface Options {
  out: string;
  width: string[];
  theme: ('light' | 'dark')[];
  height?: string;
  click: string[];
}

async function photograph(folder: string, routes: string[], options: Options): Promise<void> {
  const site = await serve(folder);
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage({ baseURL: site.url, serviceWorkers: 'block' });
  page.on('pageerror', (error) => console.error(error));
  page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
  for (const route of routes) {
    await page.goto(route, { waitUntil: 'networkidle' });
    for (const selector of options.click) await page.click(selector);
    const name = route.match(/\w+/g)?.join('-') ?? 'home';
    for (const width of options.width) {
      await page.setViewportSize({ width: Number(width), height: Number(options.height ?? 844) });
      for (const colorScheme of options.theme) {
        const path = join(options.out, `${name}-${width}-${colorScheme}.png`);
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path, fullPage: !options.height, animations: 'disabled' });
        console.log(path);
      }
    }
  }
  await browser.close();
  site.close();
}

await new Command('screenshot')
  .description('Take screenshots of a built site.')
  .argument('<folder>', 'the built site')
  .argument('<routes...>', 'such as /dresden-d6/spells/')
  .option('--out <folder>', 'where to put them', join(tmpdir(), 'spellcraft-screenshots'))
  .option('--width <pixels...>', 'screen widths', ['390', '1280'])
  .option('--theme <themes...>', 'light, dark or both', ['light', 'dark'])
  .option('--height <pixels>', 'one screen of this height, not the whole page')
  .option('--click <selectors...>', 'what to click first, in order', [])
  .action(photograph)
  .parseAsync();
