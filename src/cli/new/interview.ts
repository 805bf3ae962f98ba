import { cancel, confirm, intro, isCancel, log, outro, text } from '@clack/prompts';
import { spellOut } from '../../model/derivation.ts';
import type { FieldPath, FieldDiagnostic } from '../../model/diagnostic.ts';
import { ReadError, tryRead } from '../../model/fields/read-error.ts';
import type { Figure } from '../../model/figure.ts';
import { withHint } from '../../model/text/wording.ts';
import type { Shape } from '../../output/json-schema.ts';
import { readFieldLine, takesFields, type Fields } from './arguments.ts';

class Cancelled extends Error {}

export interface Interview {
  title: string;
  shape: Shape;
  /** The fields to ask for, in order. */
  prompts: string[];
  /** Filled in as the answers come. */
  fields: Fields;
  compile(fields: Fields): { figures: Figure[]; diagnostics: FieldDiagnostic[] };
}

function answered<T>(answer: T): Exclude<T, symbol> {
  if (isCancel(answer)) throw new Cancelled();
  return answer as Exclude<T, symbol>;
}

/** Faults of the answer itself. A rule that spans several fields waits until all of them are in. */
function isAbout(path: FieldPath, { severity, code, path: at }: FieldDiagnostic): boolean {
  const isOfValue = /^(invalid-value|unknown-|out-of-range|missing-field|dangling-link|taken)/.test(code);
  return severity === 'error' && isOfValue && path.every((step, index) => step === at[index]);
}

/** Asks for each field, then again for any that the rules refuse. Says whether the author went on to the end. */
export async function runInterview(interview: Interview): Promise<boolean> {
  const { title, shape: whole, prompts, fields, compile } = interview;
  let shownFigures = '';

  function showFigures(): void {
    const lines = compile(fields)
      .figures.filter(({ variant, missing }) => !variant && !missing)
      .map(({ label, derivation }) => `${label} ${derivation.total}: ${spellOut(derivation)}`)
      .join('\n');
    if (lines && lines !== shownFigures) log.info(lines);
    shownFigures = lines;
  }

  async function askValue(holder: Fields, path: FieldPath, shape: Shape, isNeeded?: boolean): Promise<void> {
    const key = String(path.at(-1));
    const { examples = [] } = shape.items ?? shape;
    const put = (typed: string = ''): void => {
      if (!typed.trim()) Reflect.deleteProperty(holder, key);
      else holder[key] = takesFields(shape) ? readFieldLine(typed.trim()) : typed.trim();
    };
    const answer = await text({
      message: `${key}${isNeeded ? '' : ' (optional)'}: ${shape.description ?? ''}`,
      placeholder: takesFields(shape) ? 'name: value, name: value' : examples.slice(0, 8).join(', '),
      initialValue: typeof holder[key] === 'string' ? holder[key] : undefined,
      validate: (typed) => {
        const unread = tryRead(() => put(typed));
        if (unread instanceof ReadError) return withHint(unread);
        if (!(key in holder)) return isNeeded ? 'This one is needed.' : undefined;
        const diagnostic = compile(fields).diagnostics.find((each) => isAbout(path, each));
        return diagnostic && withHint(diagnostic);
      },
    });
    put(answered(answer));
  }

  async function askGroup(group: Fields, path: FieldPath, shape: Shape): Promise<void> {
    for (const key of Object.keys(shape.properties ?? {})) await ask(group, path, shape, key);
  }

  async function askList(holder: Fields, path: FieldPath, shape: Shape, isNeeded?: boolean): Promise<void> {
    const key = String(path.at(-1));
    const items: Fields[] = [];
    holder[key] = items;
    const wants = async (): Promise<boolean> => {
      const message =
        items.length > 0 ? `Add another to ${key}?` : `${key}: ${shape.description ?? ''} Add one?`;
      return (isNeeded && items.length === 0) || answered(await confirm({ message, initialValue: false }));
    };
    while (await wants()) {
      log.step(`${key}, number ${items.length + 1}`);
      const item = {};
      await askGroup(item, [...path, items.push(item) - 1], shape.items ?? {});
      showFigures();
    }
    if (items.length === 0) Reflect.deleteProperty(holder, key);
  }

  /** Asks for one field of a group, which lies at `at`. The answer goes into `holder`. */
  async function ask(holder: Fields, at: FieldPath, group: Shape, key: string): Promise<void> {
    const [path, shape] = [[...at, key], group.properties?.[key] ?? {}];
    const isNeeded = group.required?.includes(key);
    if (!shape.properties)
      return (shape.items?.properties ? askList : askValue)(holder, path, shape, isNeeded);
    Reflect.deleteProperty(holder, key);
    if (isNeeded || answered(await confirm({ message: `${key}: ${shape.description ?? ''} Fill it in?` })))
      await askGroup((holder[key] = {}), path, shape);
  }

  const askFor = (name: string): Promise<void> => ask(fields, [], whole, name).then(showFigures);
  intro(`${title}. Press Enter to leave out an optional field.`);
  try {
    for (const name of new Set(['name', ...prompts, ...(whole.required ?? [])]))
      if (!(name in fields)) await askFor(name);
    for (;;) {
      const diagnostic = compile(fields).diagnostics.find(({ severity }) => severity === 'error');
      const name = String(diagnostic?.path[0]);
      if (!diagnostic || !Object.hasOwn(whole.properties ?? {}, name)) break;
      log.error(withHint(diagnostic));
      await askFor(name);
    }
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    cancel('Stopped.');
    return false;
  }
  outro('That is all.');
  return true;
}
