import { Option, type Command } from 'commander';
import { REPORT_FORMATS, asAnnotations, asText, tally } from '../compendium/report.ts';
import { hasErrors } from '../core/diagnostic.ts';
import { counted } from '../core/wording.ts';
import { loadContent } from '../build/load.ts';
import { settingsFor } from '../build/settings.ts';
import { paintFor, say } from './terminal.ts';

interface Options {
  format: (typeof REPORT_FORMATS)[number];
}

function check(content: string | undefined, { format }: Options): void {
  const { compendium, diagnostics } = loadContent(settingsFor({ content }));
  if (format === 'json') process.stdout.write(`${JSON.stringify({ diagnostics }, null, 2)}\n`);
  else
    process.stdout.write(
      format === 'github' ? asAnnotations(diagnostics) : asText(diagnostics, paintFor(process.stdout)),
    );
  const { entries, chapters } = compendium;
  say(
    `Checked ${counted(entries.length, 'entry', 'entries')} and ${counted(chapters.length, 'chapter')}: ${tally(diagnostics)}.`,
  );
  if (hasErrors(diagnostics)) process.exitCode = 1;
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('check every field, link and figure, and report all findings')
    .argument('[dir]', 'a content folder to add to the built-in content (default: content/, if there is one)')
    .addOption(
      new Option('--format <format>', 'how to print the findings').choices(REPORT_FORMATS).default('text'),
    )
    .action(check);
}
