import '../jitless.ts';
import * as z from 'zod/mini';
import type { SavedFormat } from './saved-format.ts';

/** The characters that one tool keeps. */
export interface Roster<Character> {
  members: { id: number; character: Character }[];
}

export function nextId<Character>({ members }: Roster<Character>): number {
  return members.reduce((highest, { id }) => Math.max(highest, id), 0) + 1;
}

export function idOf<Character>({ members }: Roster<Character>, character: Character): number | undefined {
  const text = JSON.stringify(character);
  return members.find((member) => JSON.stringify(member.character) === text)?.id;
}

/** Adds a character, unless the very same one is there already. */
export function enrolled<Character>(roster: Roster<Character>, character: Character): Roster<Character> {
  if (idOf(roster, character) !== undefined) return roster;
  return { members: [...roster.members, { id: nextId(roster), character }] };
}

/** An import adds its characters to those that are there, and replaces none. */
export function rosterFormat<Character>(
  name: string,
  version: number,
  character: z.ZodMiniType<Character>,
): SavedFormat<Roster<Character>> {
  const members = z.array(z.object({ id: z.int().check(z.positive()), character }));
  return {
    name,
    version,
    schema: z.object({ members }) as z.ZodMiniType<Roster<Character>>,
    empty: () => ({ members: [] }),
    merge: (present, imported) =>
      imported.members.reduce((all, each) => enrolled(all, each.character), present),
  };
}
