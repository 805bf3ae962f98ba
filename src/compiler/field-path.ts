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
