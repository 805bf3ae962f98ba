import type { z } from 'zod';
import { entryFields, type EntryFields } from '../../../model/fields/entry-fields.ts';
import { group, list, parsed } from '../../../model/fields/fields.ts';
import { notationsOf, type Form, type Notation } from '../forms/form.ts';

function fieldOf(notation: Notation<unknown>): z.ZodType {
  const { description, examples, separator, required } = notation;
  const one = parsed(
    description,
    (typed) => notation.read(typed),
    examples ?? [],
    (value) => notation.write(value),
  );
  if (!separator) return required ? one : one.optional();
  // "none" and a field left out must give the same entry.
  return list(description, one, separator)
    .optional()
    .overwrite((values) => (values?.length ? values : undefined));
}

export function fieldsOf<Design>(form: Form<Design>): z.ZodRawShape {
  return Object.fromEntries(notationsOf(form).map(([key, notation]) => [key, fieldOf(notation)]));
}

/** A form's fields alone, as a calculator's inputs. */
export function formSchema<Design>(description: string, form: Form<Design>): z.ZodType<Design> {
  return group(description, fieldsOf(form)) as unknown as z.ZodType<Design>;
}

export function entrySchema<Design>(
  description: string,
  form: Form<Design>,
): z.ZodType<Design & EntryFields> {
  const { name, ...others } = entryFields;
  return group(description, { name, ...fieldsOf(form), ...others }) as unknown as z.ZodType<
    Design & EntryFields
  >;
}
