import type { RosterFormat } from './roster-format.ts';
import { isSame, memberOf, newId, type Member, type Roster } from './roster.ts';

/** What became of one character of a file. Only `added` and `updated` change anything. */
export interface ImportedMember<Character> {
  outcome: 'added' | 'updated' | 'same' | 'older' | 'differs' | 'namesake' | 'impossible' | 'no-room';
  member: Member<Character>;
  /** The id, in this roster, of the same character or of the namesake. */
  match?: string;
  errors: string[];
}

export interface Imported<Character> {
  arrivals: ImportedMember<Character>[];
  /** What changed in the shared part. */
  notes: string[];
}

/** Whether the roster now holds the file's character. */
export const isTaken = ({ outcome }: ImportedMember<unknown>): boolean =>
  ['added', 'updated', 'same'].includes(outcome);

function hasAllEdits(one: Member<unknown>, other: Member<unknown>): boolean {
  return Object.entries(other.edits).every(([browser, count]) => (one.edits[browser] ?? 0) >= count);
}

function compared<Character>(
  here: Member<Character>,
  file: Member<Character>,
): ImportedMember<Character>['outcome'] {
  if (isSame(here.character, file.character)) return 'same';
  if (here.uid !== file.uid) return 'namesake';
  const [isAhead, isBehind] = [hasAllEdits(file, here), hasAllEdits(here, file)];
  if (isAhead === isBehind) return 'differs';
  return isAhead ? 'updated' : 'older';
}

/** Puts a file's character in the place of `match`, or beside the others. */
export function withArrival<Character, Shared>(
  roster: Roster<Character, Shared>,
  member: Member<Character>,
  match?: string,
): Roster<Character, Shared> {
  const here = memberOf(roster, match);
  if (here) {
    const edits = { ...here.edits };
    for (const [browser, count] of Object.entries(member.edits))
      edits[browser] = Math.max(count, edits[browser] ?? 0);
    const isKnown = roster.members.some(({ uid }) => uid === member.uid);
    const merged = { ...member, id: here.id, uid: isKnown ? here.uid : member.uid, edits };
    return { ...roster, members: roster.members.map((each) => (each === here ? merged : each)) };
  }
  // A fresh id, since the steps of a deleted member may still go by the file's.
  const id = newId();
  const uid = roster.members.some((each) => each.uid === member.uid) ? id : member.uid;
  return { ...roster, members: [...roster.members, { ...member, id, uid }] };
}

/** Adds who is new, and updates who has changed only in the file. The rest is for the reader to settle. */
export function imported<Character, Shared>(
  { nameOf, errors: errorsOf, mostMembers, shared: { merge } }: RosterFormat<Character, Shared>,
  present: Roster<Character, Shared>,
  file: Roster<Character, Shared>,
): Imported<Character> & { roster: Roster<Character, Shared> } {
  const name = ({ character }: Member<Character>): string =>
    nameOf(character).normalize().trim().toLowerCase();
  const strangers = present.members.filter(({ uid }) => !file.members.some((each) => each.uid === uid));
  const { shared, notes } = merge(present.shared, file.shared);
  let roster = { ...present, shared };
  const arrivals = file.members.map((member): ImportedMember<Character> => {
    const known = present.members.find(({ uid }) => uid === member.uid);
    const copy = [known, ...strangers].find((each) => isSame(each?.character, member.character));
    const here = copy ?? known ?? strangers.find((each) => name(each) && name(each) === name(member));
    const errors = errorsOf(member.character);
    let outcome = here ? compared(here, member) : 'added';
    if (outcome === 'added' && roster.members.length >= mostMembers) outcome = 'no-room';
    else if (outcome !== 'same' && errors.length > 0) outcome = 'impossible';
    if (outcome === 'added' || outcome === 'updated') roster = withArrival(roster, member, here?.id);
    // One who is taken in spite of the rules replaces no mere namesake.
    const match =
      outcome === 'added' ? roster.members.at(-1)?.id : (outcome === 'impossible' ? known : here)?.id;
    return { outcome, member, match, errors };
  });
  return { roster, arrivals, notes };
}
