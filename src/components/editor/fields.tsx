/** A form's controls, drawn from the schema of a kind. */
import type { JSX } from 'preact';
import type { z } from 'zod';
import { site } from '../../client/site.ts';
import { initialText, labelOf, partName } from '../../compiler/design.ts';
import {
  designedFields,
  fieldAt,
  MOST_PARTS,
  partOf,
  textOf,
  valuesOf,
  type Draft,
} from '../../model/design-link.ts';
import { controlOf, itemOf, notationOf } from '../../model/fields/notation.ts';
import { capitalised } from '../../model/text/wording.ts';
import { Button } from '../kit/button.tsx';
import {
  Chips,
  Fold,
  NumberField,
  Segments,
  SelectField,
  TextField,
  Tick,
  toggled,
  type FieldProps,
} from '../kit/controls.tsx';
import { WordList } from '../kit/word-list.tsx';
import type { Editor, EditorProps } from './editor.ts';
import '../styles/editor.css';

interface Props extends Partial<Pick<FieldProps<never>, 'label' | 'hint' | 'ruling' | 'wide'>> {
  editor: Editor;
  path: string;
  /** What an empty text or choice shows. */
  placeholder?: string;
  /** What a number or choice shows while it is left out. */
  usual?: string | number;
  /** What a new part holds. */
  start?: Draft;
}

type Resolved = Props & { field: z.ZodType; label: string };

const isRequired = (field: z.ZodType): boolean => !field.safeParse(undefined).success;
/** Left out, it has no value at all. */
const isOptional = (field: z.ZodType): boolean => !isRequired(field) && field.parse(undefined) === undefined;

/** A choice is read as its id, or as that with more, such as a count. */
function chosenIn(value: unknown): { id: string; count?: number } {
  return typeof value === 'object' ? (value as { id: string }) : { id: String(value ?? '') };
}

/** Options of this many letters in all fit in one row on a phone. */
const ONE_ROW = 30;

function ValueField({ editor, path, field, placeholder, usual, ...given }: Resolved): JSX.Element {
  const { type, hint, unit, min, max = 9999, hasFractions, options = [] } = controlOf(field);
  const typed = editor.typed(path);
  const value = field.safeParse(typed.trim() || undefined).data;
  const shown = value ?? usual ?? (isRequired(field) ? field.safeParse(initialText(field)).data : undefined);
  const canBeEmpty = isOptional(field) && usual === undefined;
  const write = (next: unknown): void => editor.write(path, next, given.label);
  const shared = { ...given, hint: given.hint ?? hint, error: editor.errors[path], onChange: write };

  if (type === 'flag') return <Tick wide {...shared} value={Boolean(shown)} />;
  if (type === 'number') {
    return (
      <NumberField
        {...{ ...shared, min, max, hasFractions }}
        label={unit ? `${given.label} (${unit})` : given.label}
        value={shown as number | undefined}
        onClear={canBeEmpty ? () => write(undefined) : undefined}
      />
    );
  }
  if (type === 'choice') {
    const rows = options.map(({ id, label, tag }) => ({
      id,
      label: capitalised(tag ? `${label}: ${tag}` : label),
    }));
    const choice = { ...shared, value: chosenIn(shown).id, onChange: (id: string) => write(id || undefined) };
    const fitsRow = rows.length <= 4 && rows.map(({ label }) => label).join('').length <= ONE_ROW;
    if (fitsRow && !canBeEmpty && given.wide !== false) return <Segments {...choice} options={rows} />;
    const none = canBeEmpty ? [{ id: '', label: placeholder ?? 'None' }] : [];
    return (
      <SelectField
        wide={rows.some(({ label }) => label.length > 14)}
        {...choice}
        options={[...none, ...rows]}
      />
    );
  }
  return (
    <TextField
      wide
      {...shared}
      placeholder={placeholder ?? textOf(field, value)}
      rows={type === 'prose' ? 3 : undefined}
      value={typed}
    />
  );
}

function itemsAt(editor: Editor, path: string, field: z.ZodType): string[] {
  return valuesOf(editor.valueAt(path) ?? field.safeParse(undefined).data).map((value) =>
    textOf(field, value),
  );
}

function ChoicesField({ editor, path, field, label, hint }: Resolved): JSX.Element {
  const { options = [], hint: own } = controlOf(field);
  const counts = new Map(
    itemsAt(editor, path, field)
      .map((text) => chosenIn(itemOf(field)?.safeParse(text).data))
      .flatMap(({ id, count = 1 }) => (id ? [[id, count] as const] : [])),
  );
  const write = (ids: string[], changed: string, count: number): void => {
    const countOf = (id: string): number => (id === changed ? count : (counts.get(id) ?? 1));
    editor.write(
      path,
      ids.map((id) => (countOf(id) > 1 ? `${id} ${countOf(id)}` : id)),
      label,
    );
  };
  const chosen = [...counts.keys()];
  return (
    <>
      <Chips
        label={label}
        hint={hint ?? own}
        options={options.map((option) => ({ ...option, label: capitalised(option.label) }))}
        chosen={chosen}
        onToggle={(id, isChosen) => write(toggled(chosen, id, isChosen), id, 1)}
      />
      {options
        .filter(({ id, isCounted }) => isCounted && counts.has(id))
        .map(({ id, label: option }) => (
          <NumberField
            key={id}
            label={`${capitalised(option)}: how many`}
            min={1}
            max={99}
            value={counts.get(id)}
            onChange={(count) => write(chosen, id, count)}
          />
        ))}
    </>
  );
}

/** A part's required fields are in view, and the optional ones folded. */
function PartsField({ editor, path, start }: Props): JSX.Element {
  const field = fieldAt(editor.schema, path);
  const fields = designedFields(partOf(field) ?? editor.schema);
  const isList = Boolean(field && itemOf(field));
  const noun = partName(path);
  const parts = valuesOf(editor.valueAt(path));
  const write = (label: string, next: unknown[]): void => editor.write(path, isList ? next : next[0], label);
  return (
    <div class="wide">
      {parts.map((_, at) => {
        const prefix = isList ? `${path}.${at}` : path;
        const [main, details] = [false, true].map((isFolded) =>
          fields.filter(([, each]) => isOptional(each) === isFolded).map(([key]) => `${prefix}.${key}`),
        ) as [string[], string[]];
        return (
          <fieldset key={at} class="part">
            <legend>
              {capitalised(noun)} {isList && at + 1}
            </legend>
            <div class="fields">
              {main.map((each) => (
                <DesignField key={each} editor={editor} path={each} wide={false} />
              ))}
            </div>
            <div class="part-foot">
              {details.length > 0 && (
                <FieldsFold summary="Details" inUse={details.some((each) => editor.errors[each])}>
                  <DesignFields editor={editor} paths={details} />
                </FieldsFold>
              )}
              <Button
                aria-label={`Remove ${noun} ${at + 1}`}
                onClick={() => write(`Remove ${noun}`, parts.toSpliced(at, 1))}
              >
                Remove
              </Button>
            </div>
          </fieldset>
        );
      })}
      {parts.length < (isList ? MOST_PARTS : 1) && (
        <Button onClick={() => write(`Add ${noun}`, [...parts, start ?? { [fields[0]?.[0] ?? 'name']: '' }])}>
          Add {noun}
        </Button>
      )}
    </div>
  );
}

/** The control for the field at a path. */
export function DesignField(props: Props): JSX.Element | null {
  const { editor, path } = props;
  const field = fieldAt(editor.schema, path);
  if (!field) return null;
  const resolved = { ...props, field, label: props.label ?? labelOf(editor.designer, field, path) };
  if (partOf(field)) return <PartsField {...props} />;
  if (!itemOf(field)) return <ValueField {...resolved} />;
  if (controlOf(field).type === 'choice') return <ChoicesField {...resolved} />;
  return (
    <WordList
      label={resolved.label}
      placeholder={props.placeholder}
      separator={notationOf(field)?.separator}
      error={editor.errors[path]}
      words={itemsAt(editor, path, field)}
      onChange={(words) => editor.write(path, words, resolved.label)}
    />
  );
}

export function DesignFields({ editor, paths }: { editor: Editor; paths: readonly string[] }): JSX.Element[] {
  return paths.map((path) => <DesignField key={path} editor={editor} path={path} />);
}

export function FieldsFold({ children, ...fold }: Parameters<typeof Fold>[0]): JSX.Element {
  return (
    <Fold {...fold}>
      <div class="fields">{children}</div>
    </Fold>
  );
}

/** The fold that ends a form: the kind's own `paths` and `children`, and then the words that every entry has. */
export function DescribeFold({
  editor,
  paths = [],
  children,
}: EditorProps & { paths?: string[] }): JSX.Element {
  return (
    <FieldsFold summary="Describe it">
      <DesignFields editor={editor} paths={paths} />
      {children}
      <DesignField
        editor={editor}
        path="summary"
        hint="One line for lists. Left empty, the start of its text."
      />
      <DesignField editor={editor} path="aliases" />
      {(site.gm || editor.valueAt('hidden') !== undefined) && <DesignField editor={editor} path="hidden" />}
    </FieldsFold>
  );
}
