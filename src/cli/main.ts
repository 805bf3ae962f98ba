/** Every command, with its flags and its help. */
import './jitless.ts';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { loadSystems } from '../astro/content/load.ts';
import { INSTALLATION, manifestOf } from '../astro/installation.ts';
import { settingsFor } from '../astro/settings.ts';
import { rememberReadings } from '../compiler/remembered.ts';
import { UsageError } from '../model/fields/read-error.ts';
import { codedSystems } from '../systems/index.ts';
import { build } from './build.ts';
import { PRINTERS, check } from './check.ts';
import { explain } from './explain.ts';
import { exportFolder } from './export.ts';
import { importFile } from './import.ts';
import { init } from './init.ts';
import { create } from './new.ts';
import { kindList } from './new/arguments.ts';
import { DEFAULT_PORT, dev, preview } from './serve.ts';
import { say } from './terminal.ts';
import { upgrade } from './upgrade.ts';

const [SYSTEM, KIND] = [codedSystems[0]?.id, codedSystems[0]?.kinds[0]?.id];
const ADDED_CONTENT = 'a content folder to add (default: content/, if there is one)';
const GM_COPY = "the game master's copy, with all that is secret or hidden";

function formatOption(description: string, formats: string[]): Option {
  return new Option('--format <format>', description).choices(formats).default(formats[0]);
}

function portOption(): Option {
  return new Option('--port <number>', `the port to serve on (default: ${DEFAULT_PORT}, or a free one)`)
    .env('PORT')
    .argParser((typed) => {
      if (/^\d+$/.test(typed) && Number(typed) <= 65_535) return Number(typed);
      throw new InvalidArgumentError('Write a number from 0 to 65535.');
    });
}

// A reader such as `head` may close the pipe before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

/** Runs one command, and sets the process's exit code. */
export async function main(args: string[]): Promise<void> {
  // Most commands check the content more than once: without its secrets, after a fix, or with a new file.
  rememberReadings();
  const program = new Command('spellcraft')
    .description('Checks and builds a rules reference that shows how every number adds up.')
    .version(manifestOf(INSTALLATION).version)
    .addHelpText('after', '\nExit codes: 0 done, 1 errors in the content, 2 a wrong call.')
    .showHelpAfterError('Add --help to see how to call it.')
    .exitOverride();
  const command = (name: string, description: string, examples: string[]): Command =>
    program
      .command(name)
      .description(description)
      .addHelpText('afterAll', ['\nExamples:', ...examples].join('\n  spellcraft '));

  command('check', 'check every field, link and figure, and report all findings', [
    'check',
    'check our-table --fix',
    'check --format json',
  ])
    .argument('[dir]', 'a content folder to add to the built-in content (default: content/, if there is one)')
    .addOption(formatOption('how to print the findings', Object.keys(PRINTERS)))
    .option('--fix', 'first correct the mistakes that have only one possible fix, keeping comments and order')
    .action(check);

  command('new', 'write a new entry: it asks for the fields, or takes them as flags', [
    `new ${KIND}`,
    `new ${KIND} --help`,
  ])
    .usage('<kind> [options] [--<field> <value>...]')
    .argument('[kind]', 'the kind of entry, or <system>/<kind>')
    .argument('[fields...]', 'one flag for each field')
    .option('--content <dir>', 'the content folder to write into (default: content/)')
    .option('--system <id>', 'the system, where several have a kind of that name')
    .helpOption(false)
    .option('-h, --help', "display help for command, or after a kind, that kind's fields")
    .allowUnknownOption()
    .addHelpText('after', () => `\nKinds:\n${kindList(loadSystems(settingsFor().content))}`)
    .action(create);

  command('import', 'write the entries of a spreadsheet, a pack or pasted stat blocks, one file each', [
    'import spells.csv --out content',
    'import forum-post.txt --out content',
    'import our-spells.json --out content',
    'import - --out drafts --kind potions',
  ])
    .argument('<file>', 'a CSV file, a pack or a text file, or - for standard input')
    .requiredOption('--out <dir>', 'the content folder to write into')
    .option('--system <id>', 'the game that the entries are for (default: the one that fits best)')
    .option('--kind <kind>', 'read every entry as this, whatever its headings or labels')
    .action(importFile);

  command('export', 'write a content folder as one file: a pack, or an Obsidian vault of the whole site', [
    'export content --out our-spells.json',
    'export content --format obsidian --gm --out vault.zip',
  ])
    .argument('<dir>', 'the content folder')
    .requiredOption('--out <file>', 'the file to write: .json for a pack, .zip for a vault')
    .addOption(formatOption('what to write', ['pack', 'obsidian']))
    .option(
      '--title <title>',
      "the pack's name (default: the title in the settings, or else the folder's name)",
    )
    .option('--gm', 'include all that is secret or hidden')
    .action(exportFolder);

  command('explain', "print the working of an entry's figures, step by step", [
    'explain ember-lash',
    `explain content/${SYSTEM}/${KIND}/ember-lash.yaml --format markdown`,
  ])
    .argument('<entry...>', 'an id, the end of one, a name or a file')
    .option('--content <dir>', ADDED_CONTENT)
    .addOption(formatOption('how to print it', ['text', 'markdown']))
    .action(explain);

  command('build', 'check the content, then build the site', [
    'build',
    'build --gm',
    'build --content our-table --out site --base /our-table/',
  ])
    .option('--content <dir>', ADDED_CONTENT)
    .option('--out <dir>', 'where to put the site (default: dist/, or with --gm dist-gm/)')
    .option('--base <path>', 'the path that the site is served under, such as /our-table/')
    .option('--site <url>', 'where it is published, for canonical URLs and the sitemap')
    .option('--repository <url>', 'its repository on GitHub, for the links to edit and add pages')
    .option('--branch <name>', 'the branch that those links lead to')
    .option('--gm', GM_COPY)
    .action(build);

  command('preview', 'serve a built site on this computer', ['preview', 'preview --out site --port 8080'])
    .option('--out <dir>', 'the built site (default: dist/)')
    .option('--gm', "the game master's copy, in dist-gm/")
    .addOption(portOption())
    .action(preview);

  command('dev', 'serve the site while you write: it reloads on each save and shows the findings', [
    'dev',
    'dev --content our-table',
  ])
    .option('--content <dir>', ADDED_CONTENT)
    .option('--base <path>', 'the path to serve it under')
    .option('--gm', GM_COPY)
    .addOption(portOption())
    .action(dev);

  command(
    'init',
    "start a table's own compendium: settings, an example, editor completion and GitHub's workflows",
    ['init our-table', 'init .', 'init our-game --system runecraft'],
  )
    .argument('<dir>', 'the folder, which is made if need be; files that are there are kept')
    .option('--system <id>', 'start a new game of this name, with a small system to edit')
    .action(init);

  command(
    'upgrade',
    "bring a content folder to today's format, and renew a table's generator and workflows",
    ['upgrade', 'upgrade --content our-table'],
  )
    .option('--content <dir>', 'the content folder (default: content/)')
    .action(upgrade);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    // A system error, such as a full disk or a port in use, says all that there is to say in its message.
    else if (error instanceof UsageError || (error instanceof Error && 'syscall' in error)) {
      say(error.message);
      process.exitCode = 2;
    } else throw error;
  }
}
