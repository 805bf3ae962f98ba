import type { FieldPath } from '../model/diagnostic.ts';

type Fields = Record<string | number, unknown>;

/** A list of one may be typed as its item, so an index into anything else is passed over. */
export function valueAt(data: unknown, path: FieldPath): unknown {
  return path.reduce(
    (value, step) =>
      typeof step === 'number' && !Array.isArray(value) ? value : (value as Fields | undefined)?.[step],
    data,
  );
}

/** A copy without the field at `path`, whose value moves to `newName` if that is given. */
export function without<T>(data: T, path: FieldPath, newName?: string): T {
  const copy = structuredClone(data);
  const fields = Object(valueAt(copy, path.slice(0, -1))) as Fields;
  const name = path.at(-1) ?? '';
  if (newName) fields[newName] = fields[name];
  Reflect.deleteProperty(fields, name);
  return copy;
}

/** Every text in the data that holds `part`, with its path. */
export function textsIn(data: unknown, part: string = ''): { text: string; path: FieldPath }[] {
  if (typeof data === 'string') return data.includes(part) ? [{ text: data, path: [] }] : [];
  const found: ReturnType<typeof textsIn> = [];
  for (const key in data ?? {}) {
    for (const { text, path } of textsIn((data as Fields)[key], part))
      found.push({ text, path: [Array.isArray(data) ? Number(key) : key, ...path] });
  }
  return found;
}

/** A copy in which each text at or under `path` is changed. Readers share their values, so none is touched. */
export function withTexts<T>(value: T, path: FieldPath, change: (text: string) => string): T {
  if (typeof value === 'string') return change(value) as T;
  if (typeof value !== 'object' || value === null) return value;
  const [step, ...rest] = path;
  const changed = (each: unknown, key: string | number): unknown =>
    step === undefined || step === key ? withTexts(each, rest, change) : each;
  if (Array.isArray(value)) return value.map(changed) as T;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, changed(each, key)])) as T;
}
