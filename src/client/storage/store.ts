import { imported, isTaken, type Imported } from './import.ts';
import { askToPersistOnce, recall, remember } from './keys.ts';
import { checkedRoster, openRoster, rosterText, type RosterFormat } from './roster-format.ts';
import { currentMember, isSame, memberOf, newId, withCharacter, type Member, type Roster } from './roster.ts';
import {
  joined,
  reversals,
  reversed,
  revisedStep,
  SHARED,
  type Direction,
  type Fields,
  type Step,
} from './steps.ts';
import { StoredRoster, type Area, type Stored } from './stored-roster.ts';

const MOST_STEPS = 200;

/** `true` extends the last step if it has the same label, as typing does. A `quiet` change is saved, and is no step. */
export type Joining = boolean | 'quiet';

/** Outlives a reload, and differs between tabs. */
function thisTab(): string {
  const tab = recall('sessionStorage', 'tab') ?? newId();
  remember('sessionStorage', 'tab', tab);
  return tab;
}

/** A tool's characters in this browser, with each one's steps, and the one that this tab has in hand. */
export class RosterStore<Character = unknown, Shared = object> extends StoredRoster<Character, Shared> {
  readonly tab: string;
  readonly #listeners = new Set<() => void>();
  #chosen: string | undefined;

  constructor(
    format: RosterFormat<Character, Shared>,
    tab: string = thisTab(),
    area: () => Area = () => localStorage,
  ) {
    super(format, area);
    this.tab = tab;
    this.#resume();
    globalThis.addEventListener?.('storage', () => this.refresh());
    globalThis.addEventListener?.('pageshow', ({ persisted }) => persisted && this.#resume());
    globalThis.addEventListener?.('pagehide', () => this.leave());
  }

  get state(): Roster<Character, Shared> {
    return this.value.state;
  }

  /** None once another tab has deleted this tab's member: a tap here must not land on someone else. */
  get current(): Member<Character> | undefined {
    return this.#chosen ? memberOf(this.state, this.#chosen) : currentMember(this.state, undefined);
  }

  /** Each member's id and name. Namesakes are numbered. */
  get names(): { id: string; label: string }[] {
    const seen = new Map<string, number>();
    return this.state.members.map(({ id, character }) => {
      const name = this.format.nameOf(character).trim() || 'Unnamed';
      const count = (seen.get(name) ?? 0) + 1;
      seen.set(name, count);
      return { id, label: count > 1 ? `${name} (${count})` : name };
    });
  }

  /** The step by which another tab deleted this tab's member, or `true` if that cannot be undone. */
  get deletedElsewhere(): Step | boolean {
    const isGone = this.#chosen !== undefined && !this.current;
    return isGone && (this.deletions.find(({ part }) => part === this.#chosen) ?? true);
  }

  /** The deletions that can still be undone, latest first. */
  get deletions(): Step[] {
    const { undo, state } = this.value;
    return undo
      .filter(({ part, reversal }) => reversal.kind === 'restore' && !memberOf(state, part))
      .reverse();
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  refresh(): void {
    this.sync();
    this.#tell();
  }

  override setAside(): void {
    super.setAside();
    this.#tell();
  }

  /** Turns to a member or, if there is no such member, to the one used last. */
  choose(id: string | undefined): void {
    this.sync();
    this.#chosen = memberOf(this.state, id)?.id;
    this.change('Choose', (kept) =>
      kept.state.lastUsed === id || !memberOf(kept.state, id)
        ? kept
        : { ...kept, state: { ...kept.state, lastUsed: id } },
    );
    this.#tell();
  }

  /** Turns to the member with this `uid`, such as a ready-made character's entry id. If there is none, adds them. */
  open(label: string, uid: string, character: Character): void {
    const id = newId();
    const isKnown = (member: Member<Character>): boolean => member.uid === uid;
    this.update(label, (roster) =>
      roster.members.some(isKnown) ? roster : withCharacter(roster, id, character, uid),
    );
    this.choose(this.state.members.find(isKnown)?.id);
  }

  /**
   * Makes one step for each member that `change` alters, and gives the steps. `change` gets the latest roster, and
   * is called again if another tab wrote first. Throws `OpenError`, changing nothing, if the result breaks the schema.
   */
  update(
    label: string,
    change: (roster: Roster<Character, Shared>) => Roster<Character, Shared>,
    joining: Joining = false,
  ): Step[] {
    const id = newId();
    this.change(label, (kept) => {
      const { next, steps } = this.#changed(kept, change(kept.state), { id, label });
      if (steps.length === 0) return kept;
      if (joining === 'quiet') return next;
      const redo = kept.redo.filter(({ part }) => !steps.some((step) => step.part === part));
      // Where that leaves half of a change to several parts, neither it nor what followed it can be made again.
      const isSplit = kept.redo.some(
        (lost) => !redo.includes(lost) && redo.some((step) => step.id === lost.id),
      );
      const [last, only] = [kept.undo.at(-1), steps.length === 1 ? steps[0] : undefined];
      const isJoined = joining && last?.label === label && last.tab === this.tab && last.part === only?.part;
      const undo = isJoined
        ? kept.undo.with(-1, { ...only, reversal: joined(last.reversal, only.reversal) })
        : [...kept.undo, ...steps].slice(-MOST_STEPS);
      return { ...next, undo, redo: isSplit ? [] : redo };
    });
    askToPersistOnce();
    const made = this.value.undo.filter((step) => step.id === id);
    this.#tellOf(made);
    return made;
  }

  /**
   * Changes each character, the shared part and whatever a step would bring back of them, so that no undo reverses
   * it. `revise` may get only some of a part's fields. Throws `OpenError` as `update` does.
   */
  rewrite(label: string, revise: (fields: Partial<Character & Shared>) => Partial<Character & Shared>): void {
    const revised = (fields: unknown): Fields => revise(fields as Partial<Character & Shared>);
    this.change(label, (kept) => {
      const members = kept.state.members.map((each) => ({ ...each, character: revised(each.character) }));
      const state = { ...kept.state, members, shared: revised(kept.state.shared) };
      const { next } = this.#changed(kept, state, { id: '', label });
      const [undo = [], redo = []] = [kept.undo, kept.redo].map((all) =>
        all.map((step) => revisedStep(step, revised)),
      );
      return isSame(kept, { ...next, undo, redo }) ? kept : { ...next, undo, redo };
    });
    this.#tell();
  }

  /** Whether a step has been undone, and not made again. */
  isUndone({ id, part }: Step): boolean {
    return !this.value.undo.some((step) => step.id === id && step.part === part);
  }

  canReverse(direction: Direction, step: Step): boolean {
    return isLatest(this.value[direction], step);
  }

  /** The step to undo or redo: the current member's, a shared one, or one by which this tab took a member away. */
  next(direction: Direction): Step | undefined {
    const steps = this.value[direction];
    return steps.findLast(
      (step) =>
        step.part === SHARED ||
        step.part === this.current?.id ||
        (step.tab === this.tab && !memberOf(this.state, step.part) && isLatest(steps, step)),
    );
  }

  /**
   * Undoes or redoes that very step, with those that the same change made to other parts.
   * A part that has had another step since is left alone. If that is this step's part, nothing is done, and it says false.
   */
  reverse(direction: Direction, step: Step): boolean {
    let made: Step[] | undefined;
    this.change(step.label, (kept) => {
      const pending = kept[direction];
      if (!isLatest(pending, step)) return kept;
      const together = pending.filter((each) => each.id === step.id && isLatest(pending, each));
      const state = together.reduce<Roster<unknown, unknown>>(
        (roster, each) => reversed(roster, each, kept.browser),
        kept.state,
      );
      const { next, steps } = this.#changed(kept, state, step);
      const opposite = direction === 'undo' ? 'redo' : 'undo';
      made = steps;
      return {
        ...next,
        [direction]: pending.filter((each) => !together.includes(each)),
        [opposite]: [...kept[opposite], ...steps],
      };
    });
    if (made && step.reversal.kind === 'restore') this.choose(step.part);
    else this.#tellOf(made ?? []);
    return made !== undefined;
  }

  /** A file of these parts alone, each a member's id or `SHARED`. With none given, of everything. */
  exportText(parts?: readonly string[]): string {
    this.sync();
    if (!parts) return rosterText(this.format, this.state);
    const members = this.state.members.filter(({ id }) => parts.includes(id));
    const shared = parts.includes(SHARED) ? this.state.shared : this.format.shared.empty;
    const lastUsed = members.find(({ id }) => id === this.current?.id)?.id;
    return rosterText(this.format, { members, shared, lastUsed });
  }

  /** Throws `OpenError`, and changes nothing, if the text is not an export of this tool. */
  importText(text: string): Imported<Character> & { steps: Step[] } {
    const file = openRoster(this.format, text).state;
    let result!: Imported<Character>;
    const steps = this.update('Import', (present) => (result = imported(this.format, present, file)).roster);
    const taken = result.arrivals.filter(isTaken);
    const shown = taken.find(({ member }) => member.id === file.lastUsed) ?? taken[0];
    if (shown?.match) this.choose(shown.match);
    return { ...result, steps };
  }

  #changed(
    kept: Stored<Character, Shared>,
    unchecked: unknown,
    { id, label }: Pick<Step, 'id' | 'label'>,
  ): { next: Stored<Character, Shared>; steps: Step[] } {
    const { browser, state: before } = kept;
    const after = checkedRoster(this.format, unchecked);
    const changes = reversals(before, after);
    const members = after.members.map((member) => {
      // A member that arrives with its own count of edits, from a file, has not been edited here.
      const counted = Object.keys(member.edits).length > 0;
      const isCopied = counted && !isSame(member.edits, memberOf(before, member.id)?.edits);
      if (!changes.has(member.id) || isCopied) return member;
      return { ...member, edits: { ...member.edits, [browser]: (member.edits[browser] ?? 0) + 1 } };
    });
    const lastUsed = members.findLast((member) => changes.has(member.id))?.id ?? after.lastUsed;
    return {
      next: { ...kept, state: { members, shared: after.shared, lastUsed } },
      steps: [...changes].map(([part, reversal]) => ({ id, label, part, tab: this.tab, reversal })),
    };
  }

  #resume(): void {
    this.sync();
    this.#chosen = memberOf(this.state, recall('sessionStorage', `${this.format.name}:current`))?.id;
    this.#tell();
  }

  /** A tab that has itself added or deleted a member does not stay on one who is gone. */
  #tellOf(steps: Step[]): void {
    if (!this.current && steps.some(({ reversal }) => reversal.kind !== 'fields')) this.#chosen = undefined;
    this.#tell();
  }

  #tell(): void {
    // From here on the tab keeps its member, whoever is used elsewhere.
    this.#chosen ??= this.current?.id;
    if (this.#chosen) remember('sessionStorage', `${this.format.name}:current`, this.#chosen);
    for (const listener of this.#listeners) listener();
  }
}

function isLatest(steps: Step[], { id, part }: Step): boolean {
  return steps.findLast((step) => step.part === part)?.id === id;
}
