/** An entry's way from its fields to its page's data: validate, evaluate, audit, describe. */
import type { Entry } from '../model/compendium.ts';
import type { Diagnostic, FieldPath } from '../model/diagnostic.ts';
import type { Figure } from '../model/figure.ts';
import type { Kind, System } from '../model/system.ts';
import { TOP, bareError, type ContentFile, type BareDiagnostic } from './content-file.ts';
import { parsePath } from './content-path.ts';
import { checkFigures } from './entry/check-figures.ts';
import { describeEntry } from './entry/describe-entry.ts';
import { validateEntry, type EntryRules } from './entry/validate-entry.ts';
import { textsIn } from './field-path.ts';
import { Input } from './input.ts';
import { asSearched, isDoubtful, isHidden, misplacedIn } from './secrets/signs.ts';

/** With `system`, the path decides the kind. `kind` alone spares a page the system's other kinds. */
export type EntryContext = Omit<EntryRules, 'find'> &
  Partial<Pick<EntryRules, 'find'>> &
  ({ system: System } | { kind: Kind });

export interface CompiledEntry {
  /** There whenever figures can be worked out and no secret is misplaced. It is legal only if no diagnostic is an error. */
  entry?: Entry;
  figures: Figure[];
  /** `path` is empty where a diagnostic is about no one field. */
  diagnostics: (Diagnostic & { path: FieldPath })[];
}

export function refused(file: string, diagnostic: BareDiagnostic): CompiledEntry {
  return { figures: [], diagnostics: [{ ...diagnostic, ...TOP, file, path: [] }] };
}

/** What `compileEntry` and `compileFields` share. A site runs the same stages, each over all its entries. */
export function compileInput(
  name: string,
  context: EntryContext,
  read: (file: ContentFile, kind: Kind) => Input,
): CompiledEntry {
  const file: ContentFile = { file: name, path: name, layer: 'added' };
  const [id = ''] = name.split('/');
  const path = parsePath(file, [
    'system' in context ? context.system : { id, name: id, kinds: [context.kind] },
  ]);
  if ('code' in path) return refused(name, path);
  const { kind, isMdx } = path;
  if (!kind || isMdx) {
    const hint = 'Put the file in a content folder, and run "spellcraft check".';
    return refused(
      name,
      bareError('wrong-file-type', 'Only an entry in YAML can be checked by itself.', hint),
    );
  }
  const input = read(file, kind);
  const rules = { ...context, find: context.find ?? (() => undefined) };
  const compiled = input.guard(() => {
    const valid = validateEntry({ ...path, kind, input }, rules);
    if (!valid?.linksHold) return undefined;
    const checked = checkFigures(valid, rules);
    const entry = isDoubtful(input.diagnostics) ? undefined : describeEntry(valid, checked, rules);
    return { entry, figures: checked.figures };
  });
  return { figures: [], ...compiled, diagnostics: input.diagnostics.map((each) => ({ path: [], ...each })) };
}

/** `compileEntry` for a form, whose fields need no YAML parser. Every diagnostic is on line 1. */
export function compileFields(fields: object, path: string, context: EntryContext): CompiledEntry {
  return compileInput(path, context, (file) => {
    const input = new Input(file, fields);
    for (const { text, path } of isHidden(fields) ? [] : textsIn(fields)) {
      const [first] = path[0] === 'secret' ? [] : misplacedIn(asSearched(text, String(path[0])), 'field');
      if (first) input.report({ ...first, path });
    }
    return input;
  });
}
