import type { Command } from 'commander';
import { settingsFor, type Overrides } from '../astro/settings.ts';
import { DEFAULT_PORT, portOption } from './port.ts';
import { examples } from './terminal.ts';

async function dev({ port = DEFAULT_PORT, ...overrides }: Overrides & { port?: number }): Promise<void> {
  const settings = settingsFor(overrides);
  const { stage } = await import('../astro/stage.ts');
  const config = stage('dev', settings);
  const astro = await import('astro');
  await astro.dev({ ...config, server: { port, host: '127.0.0.1' } });
}

export function addDev(program: Command): void {
  program
    .command('dev')
    .description('serve the site while you write: it reloads on each save and shows the findings')
    .option('--content <dir>', 'a content folder to add (default: content/, if there is one)')
    .option('--base <path>', 'the path to serve it under')
    .option('--gm', "the game master's copy, with all that is secret or hidden")
    .addOption(portOption())
    .addHelpText('after', examples('dev', 'dev --content our-table'))
    .action(dev);
}
