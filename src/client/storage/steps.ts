/** Undo and redo. A step belongs to one part of a roster: a member, or what is shared. */
import * as z from 'zod/mini';
import { isSame, memberOf, withCharacter, withoutMember, type Member, type Roster } from './roster.ts';

export const SHARED = '';

const reversal = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('remove') }),
  z.object({ kind: z.literal('restore'), member: z.unknown(), at: z.int() }),
  /** Only the fields that the step changed, so that a setting made since is left alone. */
  z.object({
    kind: z.literal('fields'),
    keys: z.array(z.string()),
    values: z.record(z.string(), z.unknown()),
    /** Where the step put another copy in the member's place: which copy it was before. */
    copy: z.optional(z.object({ uid: z.string(), edits: z.record(z.string(), z.int()) })),
  }),
]);

export const stepSchema = z.object({
  id: z.string(),
  label: z.string(),
  /** A member's id, or `SHARED`. */
  part: z.string(),
  /** The tab that made it. */
  tab: z.string(),
  reversal,
});

export type Direction = 'undo' | 'redo';
export type Step = z.output<typeof stepSchema>;
export type Reversal = Step['reversal'];

export type Fields = Record<string, unknown>;
type AnyRoster = Roster<unknown, unknown>;

function fieldsOf(roster: AnyRoster, part: string): Fields | undefined {
  return (part === SHARED ? roster.shared : memberOf(roster, part)?.character) as Fields | undefined;
}

function reversalOf(before: AnyRoster, after: AnyRoster, part: string): Reversal | undefined {
  const [was, now] = [fieldsOf(before, part), fieldsOf(after, part)];
  if (!was) return now && { kind: 'remove' };
  if (!now) {
    const at = before.members.findIndex(({ id }) => id === part);
    return { kind: 'restore', member: before.members[at], at };
  }
  const keys = Object.keys({ ...was, ...now }).filter((key) => !isSame(was[key], now[key]));
  const values = Object.fromEntries(keys.map((key) => [key, was[key]]));
  if (keys.length === 0) return undefined;
  const member = memberOf(before, part);
  const isReplaced = member && !isSame(member.edits, memberOf(after, part)?.edits);
  return {
    kind: 'fields',
    keys,
    values,
    ...(isReplaced && { copy: { uid: member.uid, edits: member.edits } }),
  };
}

/** By each part that differs: how to take the change back. */
export function reversals(before: AnyRoster, after: AnyRoster): Map<string, Reversal> {
  const found = new Map<string, Reversal>();
  for (const part of new Set([SHARED, ...[...before.members, ...after.members].map(({ id }) => id)])) {
    const change = reversalOf(before, after, part);
    if (change) found.set(part, change);
  }
  return found;
}

/** The result is unchecked: a step comes from storage. `browser` is this browser's name in `edits`. */
export function reversed(roster: AnyRoster, { part, reversal }: Step, browser: string): AnyRoster {
  if (reversal.kind === 'remove') return withoutMember(roster, part);
  if (reversal.kind === 'restore')
    return {
      ...roster,
      members: roster.members.toSpliced(reversal.at, 0, reversal.member as Member<unknown>),
    };
  const fields = Object.fromEntries(
    Object.entries({ ...fieldsOf(roster, part), ...reversal.values }).filter(
      ([key]) => !reversal.keys.includes(key) || reversal.values[key] !== undefined,
    ),
  );
  if (part === SHARED) return { ...roster, shared: fields };
  const { copy } = reversal;
  const members = withCharacter(roster, part, fields).members.map((member) => {
    if (!copy || member.id !== part) return member;
    // This browser's own count never goes back, since a file may have been exported with it.
    const own = member.edits[browser];
    return { ...member, uid: copy.uid, edits: { ...copy.edits, ...(own && { [browser]: own }) } };
  });
  return { ...roster, members };
}

/** A step that brings back what `revise` makes of its fields. */
export function revisedStep(step: Step, revise: (fields: Fields) => Fields): Step {
  const { reversal } = step;
  if (reversal.kind === 'remove') return step;
  if (reversal.kind === 'fields')
    return { ...step, reversal: { ...reversal, values: revise(reversal.values) } };
  const member = reversal.member as Member<Fields>;
  return { ...step, reversal: { ...reversal, member: { ...member, character: revise(member.character) } } };
}

/** One reversal for two changes in a row. */
export function joined(first: Reversal, second: Reversal): Reversal {
  if (first.kind !== 'fields' || second.kind !== 'fields') return first;
  const added = second.keys.filter((key) => !first.keys.includes(key));
  const values = Object.fromEntries(added.map((key) => [key, second.values[key]]));
  return { kind: 'fields', keys: [...first.keys, ...added], values: { ...values, ...first.values } };
}
