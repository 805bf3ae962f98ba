import { existsSync, readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { BUILD_MARK } from '../astro/content/read-folder.ts';
import { UsageError } from '../astro/usage-error.ts';
import { DEFAULT_PORT, portOption } from './port.ts';
import { examples } from './terminal.ts';

async function preview({ out, port }: { out: string; port?: number }): Promise<void> {
  const folder = resolve(out);
  const mark = join(folder, BUILD_MARK);
  if (!existsSync(mark)) throw new UsageError(`There is no site in "${out}". Run "spellcraft build" first.`);
  const { base } = JSON.parse(readFileSync(mark, 'utf8')) as { base: string };
  const { servePreview } = await import('../astro/publishing/preview-server.ts');
  const server = await servePreview(folder, base, port ?? DEFAULT_PORT).catch((error: unknown) => {
    if (port !== undefined) throw error;
    return servePreview(folder, base, 0);
  });
  process.stdout.write(
    `The site is at http://127.0.0.1:${(server.address() as AddressInfo).port}${base} (Ctrl-C stops it).\n`,
  );
}

export function addPreview(program: Command): void {
  program
    .command('preview')
    .description('serve a built site on this computer')
    .option('--out <dir>', 'the built site', 'dist')
    .addOption(portOption())
    .addHelpText('after', examples('preview', 'preview --out site --port 8080'))
    .action(preview);
}
