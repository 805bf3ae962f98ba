import '../jitless.ts';
import { safeParse, type $ZodType } from 'zod/v4/core';

/** What a tool keeps. A change of shape needs a new version, and a migration from the one before. */
export interface SavedFormat<State> {
  /** `system/tool`. It names the browser's key, `spellcraft:<name>`, and the exported file. */
  name: string;
  version: number;
  schema: $ZodType<State>;
  empty: () => State;
  /** Under each earlier version, how its state becomes the next version's. */
  migrations?: Record<number, (state: unknown) => unknown>;
  /** How an imported state joins the present one. Without it an import replaces it, as a step that can be undone. */
  merge?: (present: State, imported: State) => State;
}

export interface Undoable {
  label: string;
  /** The state before the step. It is checked when it is restored. */
  state: unknown;
}

export interface Saved<State> {
  state: State;
  history: Undoable[];
}

/** Says why a text cannot be opened, in words that follow "it": "it is damaged". */
export class Unopenable extends Error {}

export function textOf<State>(
  { name, version }: SavedFormat<State>,
  state: State,
  history?: Undoable[],
): string {
  return JSON.stringify({ format: `spellcraft/${name}`, version, state, history });
}

export function checkedState<State>({ schema }: SavedFormat<State>, state: unknown): State {
  const result = safeParse(schema, state);
  if (result.success) return result.data;
  const path = result.error.issues[0]?.path.join('.');
  throw new Unopenable(path ? `it is damaged at "${path}"` : 'it is damaged');
}

function parsed(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text)) as Record<string, unknown>;
  } catch {
    throw new Unopenable('it is damaged, or is not JSON');
  }
}

/** Reads what the browser or an exported file holds. Throws `Unopenable`. */
export function openSaved<State>(format: SavedFormat<State>, text: string): Saved<State> {
  const { format: name, version, state, history } = parsed(text);
  if (name !== `spellcraft/${format.name}` || typeof version !== 'number')
    throw new Unopenable('it was not saved by this tool');
  if (version > format.version) throw new Unopenable('it was saved by a newer version of this site');
  let migrated = state;
  for (let from = version; from < format.version; from++) {
    const migrate = format.migrations?.[from];
    if (!migrate) throw new Unopenable(`it has an unknown version, ${version}`);
    migrated = migrate(migrated);
  }
  const steps =
    version === format.version && Array.isArray(history) ? (history as Partial<Undoable | null>[]) : [];
  return {
    state: checkedState(format, migrated),
    history: steps.filter((step): step is Undoable => typeof step?.label === 'string'),
  };
}
