import * as z from 'zod/mini';
import { checksum, type Roster } from './roster.ts';

/** Version 1 had no lasting ids. */
export interface FirstRoster {
  members: { id: number | string; character: unknown }[];
  shared?: unknown;
  lastUsed?: string;
}

/** A change of shape, other than a new optional field, needs a new version and a migration from the one before. */
export interface RosterFormat<Character, Shared = object> {
  /** `system/tool`. It names the browser's key and the exported file. */
  name: string;
  version: number;
  schema: z.ZodMiniType<Roster<Character, Shared>>;
  nameOf(character: Character): string;
  /** What the rules make impossible, in whole sentences. An import holds such a character back. */
  errors(character: Character): string[];
  mostMembers: number;
  shared: {
    schema: z.ZodMiniType<Shared>;
    empty: Shared;
    /** What it holds, for the choice of what to export: "Pins and notes". */
    label?: string;
    /** Joins an imported part to the present one, and says what that changed. */
    merge(present: Shared, imported: Shared): { shared: Shared; notes: string[] };
  };
  /** Under each earlier version, how its state becomes the next version's. */
  migrations: Record<number, (state: never) => unknown>;
}

/** Says why a text cannot be opened, in words that follow "it": "it is damaged". */
export class OpenError extends Error {}

/** Ids come from the content, so that a browser's copy and its old export are known for the same character. */
export function withLastingIds({ members, shared = {}, lastUsed }: FirstRoster): unknown {
  return {
    members: members.map(({ id, character }) => {
      const uid = `${id}-${checksum(character)}`;
      return { id: String(id), uid, edits: { [uid]: 1 }, character };
    }),
    shared,
    lastUsed,
  };
}

export function rosterFormat<Character, Shared = object>(
  name: string,
  version: number,
  character: z.ZodMiniType<Character>,
  options: Partial<Omit<RosterFormat<Character, Shared>, 'name' | 'version' | 'schema'>> = {},
): RosterFormat<Character, Shared> {
  const shared = options.shared ?? {
    schema: z.object({}) as unknown as z.ZodMiniType<Shared>,
    empty: {} as Shared,
    merge: (present: Shared) => ({ shared: present, notes: [] }),
  };
  const id = z.string().check(z.minLength(1), z.maxLength(250));
  const members = z
    .array(z.object({ id, uid: id, edits: z.record(id, z.int()), character }))
    .check(z.refine((all) => new Set(all.map((member) => member.id)).size === all.length));
  const schema = z.object({ members, shared: shared.schema, lastUsed: z.optional(id) });
  return {
    name,
    version,
    schema: schema as z.ZodMiniType<Roster<Character, Shared>>,
    nameOf: options.nameOf ?? ((named) => (named as { name: string }).name),
    errors: options.errors ?? (() => []),
    mostMembers: options.mostMembers ?? 500,
    shared,
    migrations: { 1: withLastingIds, ...options.migrations },
  };
}

export function checkedRoster<Character, Shared>(
  { schema }: RosterFormat<Character, Shared>,
  state: unknown,
): Roster<Character, Shared> {
  const result = z.safeParse(schema, state);
  if (result.success) return result.data;
  const path = result.error.issues[0]?.path.join('.');
  throw new OpenError(path ? `it is damaged at "${path}"` : 'it is damaged');
}

/** An exported file. With `more`, what the browser holds. */
export function rosterText<Character, Shared>(
  { name, version }: RosterFormat<Character, Shared>,
  state: Roster<Character, Shared>,
  more?: object,
): string {
  return JSON.stringify({ format: `spellcraft/${name}`, version, state, ...more });
}

/** Reads what the browser or an exported file holds. Throws `OpenError`. */
export function openRoster<Character, Shared>(
  format: RosterFormat<Character, Shared>,
  text: string,
): { state: Roster<Character, Shared>; more: object } {
  let fields: Record<string, unknown>;
  try {
    fields = Object(JSON.parse(text)) as typeof fields;
  } catch {
    throw new OpenError('it is damaged, or is not JSON');
  }
  const { format: name, version, state, ...more } = fields;
  if (name !== `spellcraft/${format.name}` || typeof version !== 'number')
    throw new OpenError('it was not saved by this tool');
  if (version > format.version) throw new OpenError('it was saved by a newer version of this site');
  let migrated = state;
  for (let from = version; from < format.version; from++) {
    const migrate = format.migrations[from];
    if (!migrate) throw new OpenError(`it has an unknown version, ${version}`);
    try {
      migrated = migrate(migrated as never);
    } catch {
      throw new OpenError('it is damaged');
    }
  }
  return { state: checkedRoster(format, migrated), more: version === format.version ? more : {} };
}
