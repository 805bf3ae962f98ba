import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { loadContent } from '../astro/content/load.ts';
import { shownPath } from '../astro/content/read-folder.ts';
import type { Settings } from '../astro/settings.ts';
import { compileFields } from '../compiler/compile-fields.ts';
import { errorAt, hasErrors, type FieldDiagnostic } from '../model/diagnostic.ts';
import { UsageError } from '../model/fields/read-error.ts';
import { slugFor } from '../model/text/fold.ts';
import { entryYaml } from '../output/entry-yaml.ts';
import { shapeOf } from '../output/json-schema.ts';
import { printable } from '../output/report.ts';
import { workingText } from '../output/working-text.ts';
import { filesByIdIn, ownContent, writeNew, settingsForWriting } from './files.ts';
import { fieldsFromFlags, kindNamed, type Fields } from './new/arguments.ts';
import type { Interview } from './new/interview.ts';
import { showDiagnostics, fail } from './terminal.ts';

interface Options {
  content?: string;
  system?: string;
  help?: boolean;
}

/** Where the entry goes. `folder` is `<system>/<kind>`. */
interface Destination {
  settings: Settings;
  content: string;
  folder: string;
}

function nameDiagnostic({ name }: Fields, { settings, content, folder }: Destination): FieldDiagnostic[] {
  if (typeof name !== 'string') return [];
  const slug = slugFor(name);
  const taken = slug && filesByIdIn(content)(`${folder}/${slug}`);
  if (slug && !taken) return [];
  const message = taken
    ? `${shownPath(taken, settings.cwd)} is already there, and is never overwritten.`
    : 'The name needs a letter or a digit.';
  return [errorAt(['name'], 'taken', message, 'Choose another name.')];
}

function onFlag({ code, path, message, hint = '' }: FieldDiagnostic): string {
  const [field] = path;
  if (code === 'missing-field' && path.length === 1) return `--${field}  This one is needed.`;
  return `--${field}  ${message.replace(`${field}: `, '')} ${hint}`.trim();
}

function refuse(reasons: string[]): void {
  fail(printable([...reasons.filter(Boolean), 'Nothing was written.'].join('\n')));
}

/** The file goes through the same checks as every other, and is written only if it passes. */
function write(fields: Fields, { settings, content, folder }: Destination, unsaved: string): void {
  const path = `${folder}/${slugFor(String(fields.name))}.yaml`;
  const file = shownPath(join(content, path), settings.cwd);
  const text = entryYaml({ fields });
  const { compendium, diagnostics } = loadContent(settings, [{ file, path, layer: 'added', text }]);
  const own = diagnostics.filter((each) => each.file === file);
  const entry = compendium.entries.find(({ origin }) => origin.file === file);
  showDiagnostics(own);
  if (!entry || hasErrors(own)) return refuse([unsaved]);
  if (!writeNew(join(content, path), text)) return refuse([`${file} is already there.`, unsaved]);
  process.stdout.write(printable(`${workingText(entry, own)}\nWrote ${file}\n`));
}

export async function create(
  typed: string | undefined,
  flags: string[],
  options: Options,
  command: Command,
): Promise<void> {
  if (!typed || typed.startsWith('-')) command.help({ error: !options.help });
  const settings = settingsForWriting(options.content);
  const checked = loadContent(settings);
  const { system, kind } = kindNamed(typed, checked.systems, options.system);
  const content = options.content === undefined ? ownContent(settings) : resolve(options.content);
  const destination = { settings, content, folder: `${system.id}/${kind.id}` };

  const context = checked.contextOf(system);
  const shape = shapeOf(kind.schema(context.ruleset));
  const fields = fieldsFromFlags(`spellcraft new ${typed}`, shape, options.help ? ['--help'] : flags);
  const compile: Interview['compile'] = (answers) => {
    const slug = (typeof answers.name === 'string' && slugFor(answers.name)) || 'new';
    const { figures, diagnostics } = compileFields(answers, `${destination.folder}/${slug}.yaml`, context);
    // What is about no one field is reported when the file is written.
    const onFields = diagnostics.filter(({ path }) => path.length > 0);
    return { figures, diagnostics: [...nameDiagnostic(answers, destination), ...onFields] };
  };

  const isAsked =
    process.stdin.isTTY && process.stdout.isTTY && Object.keys(fields).every((name) => name === 'name');
  if (isAsked) {
    // The prompts are loaded only here, so that no other call waits for them.
    const { runInterview } = await import('./new/interview.ts');
    const title = `A new entry for ${system.name}, ${kind.plural.toLowerCase()}`;
    const isDone = await runInterview({ title, shape, prompts: kind.prompts ?? [], fields, compile });
    const answers = Object.keys(fields).length > 0 ? `Your answers:\n${entryYaml({ fields })}` : '';
    return isDone ? write(fields, destination, answers) : refuse([answers]);
  }
  if (!('name' in fields))
    throw new UsageError(
      'Give --name and the other fields as flags, or run it in a terminal with none to be asked.',
    );
  const errors = compile(fields).diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return write(fields, destination, '');
  refuse(errors.map(onFlag));
}
