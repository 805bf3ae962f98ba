import * as z from 'zod/mini';
import { imported, withArrival } from './import.ts';
import { firstKey, storageKey } from './keys.ts';
import { OpenError, openRoster, rosterText, type RosterFormat } from './roster-format.ts';
import { checksum, newId, type Roster } from './roster.ts';
import { stepSchema, type Direction, type Step } from './steps.ts';

/** Far longer than a write takes to reach the other tabs. */
const RACE_MS = 10_000;
const MOST_WRITERS = 50;
const LONGEST_TEXT_WITH_STEPS = 600_000;

/** What the browser holds for a tool: its roster, and beside that the steps to undo and redo. */
export interface Stored<Character, Shared> extends Record<Direction, Step[]> {
  state: Roster<Character, Shared>;
  /** This browser's name in each member's `edits`. */
  browser: string;
}

const bookkeeping = z.object({
  undo: z.catch(z.array(stepSchema), []),
  redo: z.catch(z.array(stepSchema), []),
  browser: z.catch(z.string(), newId),
  writers: z.catch(z.record(z.string(), z.int()), {}),
});

export type Area = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

interface Change<Value> {
  number: number;
  label: string;
  apply(value: Value): Value;
  savedAt?: number;
}

/**
 * A tool's value in `localStorage`, that several tabs change, as optimistic transactions.
 *
 * A change is written at once, since a page may be closed before a lock is granted, and a lock would not refresh
 * this process's copy of `localStorage` anyway. The stored value counts each page's changes. A page that finds its
 * own missing has lost a race, or could not save, and makes them again on top of what is there.
 */
export abstract class StoredRoster<Character, Shared> {
  readonly format: RosterFormat<Character, Shared>;
  protected value: Stored<Character, Shared>;
  /** Why changes are not being kept, in whole sentences. */
  saveError: string | undefined;
  /** The stored text, where it cannot be opened. It is never written over, and the tool works in memory. */
  unopened: string | undefined;
  readonly #key: string;
  readonly #area: () => Area;
  readonly #page = newId();
  /** By page: how many of its changes the value holds. */
  #writers: Record<string, number> = {};
  #changes: Change<Stored<Character, Shared>>[] = [];
  #count = 0;
  #seen: string | null = null;

  constructor(format: RosterFormat<Character, Shared>, area: () => Area) {
    this.format = format;
    this.#key = storageKey(format.name);
    this.#area = area;
    this.value = this.#read(null);
  }

  /** Whatever `apply` throws is passed on, and nothing changes. It may be called again later, on a newer value. */
  protected change(label: string, apply: Change<Stored<Character, Shared>>['apply']): void {
    this.sync();
    const next = apply(this.value);
    if (next === this.value) return;
    this.value = next;
    this.#changes.push({ number: ++this.#count, label, apply });
    this.#write();
  }

  /** Takes in what other tabs have stored, and tries again to save what is unsaved. */
  protected sync(): void {
    let own: string | null, text: string | null;
    try {
      own = this.#area().getItem(this.#key);
      text = own ?? this.#area().getItem(firstKey(this.format.name));
    } catch {
      this.saveError =
        'This browser blocks storage, so nothing is kept once you leave the page. Save a backup to keep your work.';
      return;
    }
    if (text !== this.#seen) this.#open(text, own === null);
    else if (this.#changes.some(({ savedAt }) => savedAt === undefined)) this.#write();
    if (this.unopened === undefined) this.#rescue();
  }

  /** For when the page closes: leaves a copy of changes that may yet lose a race. */
  leave(): void {
    if (!this.#changes.some(({ savedAt = 0 }) => Date.now() - savedAt < RACE_MS / 10)) return;
    const text = rosterText(this.format, this.value.state);
    try {
      this.#area().setItem(`${this.#key}:left:${this.#page}:${this.#count}:${Date.now()}`, text);
    } catch {
      // The changes are stored already, unless they lose.
    }
  }

  /** Moves what cannot be opened to a key of its own, so that saving can begin again. */
  setAside(): void {
    if (this.unopened === undefined) return;
    try {
      let number = 1;
      while (this.#area().getItem(`${this.#key}:set-aside-${number}`) !== null) number++;
      this.#area().setItem(`${this.#key}:set-aside-${number}`, this.unopened);
    } catch {
      this.saveError = 'The browser has no room to set the old data aside, so it was left as it is.';
      return;
    }
    this.unopened = undefined;
    this.#write();
  }

  /** Takes in the text's `writers` too. Throws `OpenError`. */
  #read(text: string | null): Stored<Character, Shared> {
    const empty = { state: { members: [], shared: this.format.shared.empty }, more: {} };
    const { state, more } = text === null ? empty : openRoster(this.format, text);
    const { writers, ...rest } = z.parse(bookkeeping, more);
    this.#writers = writers;
    return { state, ...rest };
  }

  #open(text: string | null, isUnderFirstKey: boolean): void {
    this.#seen = text;
    try {
      this.value = this.#read(text);
      this.saveError = this.unopened = undefined;
    } catch (error) {
      if (!(error instanceof OpenError)) throw error;
      this.unopened = text ?? undefined;
      this.saveError = `What this browser has stored cannot be opened: ${error.message}. It is left untouched, and changes here are not being saved.`;
      return;
    }
    // No race ends in an empty key: the reader has cleared it.
    const since = text === null ? Infinity : Date.now() - RACE_MS;
    this.#changes = this.#changes.filter(({ savedAt }) => savedAt === undefined || savedAt > since);
    const missing = this.#changes.filter(({ number }) => number > (this.#writers[this.#page] ?? 0));
    const refused = missing.filter(({ apply }) => !this.#attempt(apply));
    if (missing.length > 0 || (isUnderFirstKey && text !== null)) this.#write();
    if (refused[0])
      this.saveError ??= `“${refused[0].label}” was not kept: a change in another tab came first.`;
  }

  #attempt(apply: Change<Stored<Character, Shared>>['apply']): boolean {
    try {
      this.value = apply(this.value);
      return true;
    } catch {
      return false;
    }
  }

  /** Takes in the copies of pages that were closed before they could learn that their write had lost. */
  #rescue(): void {
    const area = this.#area();
    const prefix = `${this.#key}:left:`;
    const keys = Array.from({ length: area.length }, (_, index) => area.key(index) ?? '');
    for (const key of keys.filter((each) => each.startsWith(prefix))) {
      const [page = '', count, at] = key.slice(prefix.length).split(':');
      if ((this.#writers[page] ?? 0) >= Number(count)) {
        if (Date.now() - Number(at) > RACE_MS) area.removeItem(key);
        continue;
      }
      // A page that is only hidden may come back, and must not then make its changes twice.
      this.#writers = { ...this.#writers, [page]: Number(count) };
      const text = area.getItem(key) ?? '';
      if (this.#attempt((value) => ({ ...value, state: this.#joined(value.state, text) }))) this.#write();
    }
  }

  /** Where both have changed one character, both copies are kept. */
  #joined(kept: Roster<Character, Shared>, lost: string): Roster<Character, Shared> {
    const { roster, arrivals } = imported(this.format, kept, openRoster(this.format, lost).state);
    return arrivals
      .filter(({ outcome }) => outcome === 'differs' || outcome === 'namesake')
      .reduce((all, { member }) => withArrival(all, member), roster);
  }

  /** The fullest text first, then ones with fewer steps for when room is short. */
  *#texts(): Iterable<string> {
    const { state, undo, redo, browser } = this.value;
    const more = { check: checksum(state), browser, writers: this.#writers };
    for (let kept = Math.max(undo.length, redo.length); kept > 0; kept = Math.floor(kept / 2)) {
      const text = rosterText(this.format, state, {
        ...more,
        undo: undo.slice(-kept),
        redo: redo.slice(-kept),
      });
      if (kept === 1 || text.length <= LONGEST_TEXT_WITH_STEPS) yield text;
    }
    yield rosterText(this.format, state, more);
  }

  #write(): void {
    if (this.unopened !== undefined) return;
    const others = Object.entries(this.#writers).filter(([page]) => page !== this.#page);
    this.#writers = Object.fromEntries([...others.slice(-MOST_WRITERS), [this.#page, this.#count]]);
    for (const text of this.#texts()) {
      try {
        this.#area().setItem(this.#key, text);
      } catch {
        continue;
      }
      this.#seen = text;
      this.saveError = undefined;
      for (const change of this.#changes) change.savedAt ??= Date.now();
      return;
    }
    this.saveError =
      'This browser’s storage is full or blocked, so your last changes are not saved. Save a backup to keep them.';
  }
}
