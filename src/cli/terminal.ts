import { styleText } from 'node:util';
import type { Diagnostic } from '../model/diagnostic.ts';
import { asText, printable, shortened, tally, type Paint } from '../output/report.ts';

const STYLES = { error: 'red', warning: 'yellow', notice: 'cyan', place: 'bold' } as const;

/** Colours only where the stream is a terminal that wants them. */
export function paintFor(stream: NodeJS.WriteStream): Paint {
  return (style, text) => styleText(STYLES[style], text, { stream });
}

/** A line of the result, which may hold a stranger's text. */
export function print(line: string): void {
  process.stdout.write(`${shortened(printable(line))}\n`);
}

/** Progress and summaries go to standard error, so that standard output holds the result alone. */
export function say(line: string): void {
  process.stderr.write(`${line}\n`);
}

/** Ends a command whose input has errors. */
export function fail(reason: string): void {
  say(reason);
  process.exitCode = 1;
}

const MOST_ALIKE = 3;

/** Every error is shown. Of a warning or notice that repeats, the first few are shown and the rest counted. */
export function showDiagnostics(diagnostics: readonly Diagnostic[]): void {
  if (diagnostics.length === 0) return;
  const advice = diagnostics.filter(({ severity }) => severity !== 'error');
  const repeats = [...Map.groupBy(advice, ({ code }) => code).values()].map((all) => all.slice(MOST_ALIKE));
  const passedOver = new Set(repeats.flat());
  const shown = diagnostics.filter((each) => !passedOver.has(each));
  say(asText(shown, paintFor(process.stderr)));
  for (const { length, 0: first } of repeats)
    if (first) say(`And ${length} more of "${first.code}". "spellcraft check" lists them all.`);
  say(`${tally(diagnostics)}.`);
}
