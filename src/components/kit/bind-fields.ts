import type { FieldProps } from './field.tsx';

/** `step` is what Undo calls the change, where that is not the label. */
type Binding<Values> = <Key extends keyof Values>(
  key: Key,
  label: string,
  step?: string,
) => FieldProps<Values[Key]>;

/** Ties controls to the fields of one object: `<TextField {...field('name', 'Name')} />`. */
export function bindFields<Values>(
  values: Values,
  set: (step: string, patch: Partial<Values>) => void,
): Binding<Values> {
  return (key, label, step = label) => ({
    label,
    value: values[key],
    onChange: (value) => set(step, { [key]: value } as object),
  });
}
