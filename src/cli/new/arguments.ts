/** The arguments that name a kind of entry, and the flags that its fields make. */
import { Command, Option } from 'commander';
import { readYaml } from '../../compiler/yaml/read.ts';
import { ReadError, UsageError, tryRead } from '../../model/fields/read-error.ts';
import type { Kind, System } from '../../model/system.ts';
import { slugify } from '../../model/text/fold.ts';
import { nearest } from '../../model/text/near-miss.ts';
import { withHint } from '../../model/text/wording.ts';
import type { Shape } from '../../output/json-schema.ts';

export function kindList(among: readonly System[]): string {
  return among.map(({ id, kinds }) => `  ${id}: ${kinds.map((kind) => kind.id).join(', ')}`).join('\n');
}

/** Finds a kind by its id or its name, with or without its system before it. The first system to have it wins. */
export function kindNamed(
  typed: string,
  among: readonly System[],
  systemId?: string,
): { system: System; kind: Kind } {
  const [name = '', prefix = systemId] = typed.split('/').map(slugify).reverse();
  const all = among
    .filter(({ id }) => prefix === undefined || id === slugify(prefix))
    .flatMap((system) => system.kinds.map((kind) => ({ system, kind })));
  const found = all.find(({ kind }) => [kind.id, kind.name, kind.plural].map(slugify).includes(name));
  if (found) return found;
  const ids = all.map(({ kind }) => kind.id);
  const guess = nearest(name, ids);
  const hint = guess ? `Did you mean "${guess}"?` : `The kinds are:\n${kindList(among)}`;
  throw new UsageError(`There is no kind "${prefix ? `${prefix}/${name}` : typed}". ${hint}`);
}

export type Fields = Record<string, unknown>;

/** The command's own flags, and the records that only a printed source needs. */
const NO_FLAG = ['content', 'out', 'system', 'help', 'audit', 'guessed'];

export function takesFields(shape: Shape): boolean {
  return (shape.items ?? shape).type === 'object';
}

/** Fields on one line: "name: Flight, cost: 1". */
export function readFieldLine(typed: string): unknown {
  const read = tryRead(() => readYaml(/^[{[]/.test(typed) ? typed : `{ ${typed} }`, {}));
  if (!(read instanceof ReadError)) return read.data;
  throw new ReadError(`"${typed}" is not a set of fields.`, 'Write it as "name: value, name: value".');
}

function optionFor(name: string, shape: Shape): Option {
  const parts = Object.keys((shape.items ?? shape).properties ?? {});
  const help = [
    shape.description,
    takesFields(shape) &&
      `Written "name: value, name: value"${parts.length > 0 ? `, from: ${parts.join(', ')}` : ''}.`,
    shape.items && 'Repeat it for several.',
  ];
  return new Option(`--${name} <value>`, help.filter(Boolean).join(' ')).argParser(
    (typed, earlier: string[] = []) => [...earlier, typed.trim()],
  );
}

function valueOf(name: string, typed: string[], shape: Shape): unknown {
  if (typed.length > 1 && !shape.items)
    throw new UsageError(`--${name} is given twice. Keep one of the two.`);
  const values = tryRead(() =>
    typed.filter(Boolean).map((each) => (takesFields(shape) ? readFieldLine(each) : each)),
  );
  if (values instanceof ReadError) throw new UsageError(`--${name}: ${withHint(values)}`);
  return values.length > 1 || (shape.items && takesFields(shape)) ? values.flat() : values[0];
}

/** Reads the flags that a kind's fields make. With `--help` among them, it lists them and ends the command. */
export function fieldsFromFlags(
  call: string,
  { description = '', properties = {} }: Shape,
  args: string[],
): Fields {
  const command = new Command(call)
    .description(description)
    .showHelpAfterError(`Run "${call} --help" to see its fields.`)
    .exitOverride();
  const flags = Object.entries(properties)
    .filter(([name]) => !NO_FLAG.includes(name))
    .map(([name, shape]) => ({ name, shape, option: optionFor(name, shape) }));
  for (const { option } of flags) command.addOption(option);
  const given = command.parse(args, { from: 'user' }).opts<Record<string, string[] | undefined>>();
  const fields = flags.map(
    ({ name, shape, option }) => [name, valueOf(name, given[option.attributeName()] ?? [], shape)] as const,
  );
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined && String(value) !== ''));
}
