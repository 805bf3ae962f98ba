import { Unopenable, checkedState, openSaved, textOf, type Saved, type SavedFormat } from './saved-format.ts';

export const IMPORT_STEP = 'Import';

const MOST_STEPS = 50;
const MOST_HISTORY_CHARACTERS = 600_000;

type Shelf = Pick<Storage, 'getItem' | 'setItem'>;

/**
 * A tool's state in the browser. Each change starts from what is stored at that moment, so two tabs never
 * overwrite one another. What cannot be opened is never written over: the tool then works in memory, and says so.
 */
export class Store<State> {
  readonly format: SavedFormat<State>;
  readonly key: string;
  /** Why changes are not being kept, in whole sentences. */
  trouble: string | undefined;
  /** The stored text, where it cannot be opened. */
  unopened: string | undefined;
  readonly #shelf: () => Shelf;
  readonly #listeners = new Set<() => void>();
  #saved: Saved<State>;
  #seen: string | null = null;
  #hasUnsaved = false;

  constructor(format: SavedFormat<State>, shelf: () => Shelf = () => localStorage) {
    this.format = format;
    this.key = `spellcraft:${format.name}`;
    this.#shelf = shelf;
    this.#saved = { state: format.empty(), history: [] };
    this.#read();
    globalThis.addEventListener?.('storage', () => this.refresh());
    globalThis.addEventListener?.('pageshow', ({ persisted }) => persisted && this.refresh());
  }

  get state(): State {
    return this.#saved.state;
  }

  /** The label of the step that `undo` would take back. */
  get lastStep(): string | undefined {
    return this.#saved.history.at(-1)?.label;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Takes in what another tab has stored. */
  refresh(): void {
    this.#read();
    this.#tell();
  }

  /**
   * One step that can be undone. `change` gets the latest state and gives a new one. With `join`, it extends the
   * last step if that has the same label, as typing does. Throws `Unopenable`, changing nothing, if the result breaks the schema.
   */
  update(label: string, change: (state: State) => State, { join = false }: { join?: boolean } = {}): void {
    this.#read();
    const { state, history } = this.#saved;
    const next = checkedState(this.format, change(state));
    this.#write({
      state: next,
      history: join && this.lastStep === label ? history : [...history, { label, state }].slice(-MOST_STEPS),
    });
  }

  undo(): void {
    this.#read();
    const { history } = this.#saved;
    const last = history.at(-1);
    if (last) this.#write({ state: checkedState(this.format, last.state), history: history.slice(0, -1) });
  }

  exportText(): string {
    this.#read();
    return textOf(this.format, this.state);
  }

  /** Throws `Unopenable`, and changes nothing, if the text is not an export of this tool. */
  importText(text: string): void {
    const { state } = openSaved(this.format, text);
    this.update(IMPORT_STEP, (present) => this.format.merge?.(present, state) ?? state);
  }

  /** Moves what cannot be opened to a key of its own, so that saving can begin again. */
  setAside(): void {
    if (this.unopened === undefined) return;
    try {
      let number = 1;
      while (this.#shelf().getItem(`${this.key}:set-aside-${number}`) !== null) number++;
      this.#shelf().setItem(`${this.key}:set-aside-${number}`, this.unopened);
    } catch {
      this.trouble = 'The browser has no room to set the old data aside, so it was left as it is.';
      return this.#tell();
    }
    this.unopened = undefined;
    this.#write(this.#saved);
  }

  #read(): void {
    let text: string | null;
    try {
      text = this.#shelf().getItem(this.key);
    } catch {
      this.trouble =
        'This browser blocks storage, so nothing is kept once you leave the page. Export a file to keep your work.';
      return;
    }
    if (text === this.#seen) return;
    this.#seen = text;
    try {
      if (this.#hasUnsaved && text !== null)
        throw new Unopenable('another tab changed it while this one had unsaved changes');
      if (!this.#hasUnsaved)
        this.#saved =
          text === null ? { state: this.format.empty(), history: [] } : openSaved(this.format, text);
      this.trouble = this.unopened = undefined;
    } catch (error) {
      const reason = error instanceof Unopenable ? error.message : 'it is damaged';
      this.unopened = text ?? undefined;
      this.trouble = `What this browser has stored cannot be opened: ${reason}. It is left untouched, and changes here are not being saved.`;
    }
  }

  #write(saved: Saved<State>): void {
    this.#saved = saved;
    this.#hasUnsaved = this.unopened !== undefined || !this.#store(saved);
    this.#tell();
  }

  /** Where room is short, the oldest undo steps go first. */
  #store({ state, history }: Saved<State>): boolean {
    for (let kept = history.length; ; kept = Math.floor(kept / 2)) {
      const text = textOf(this.format, state, history.slice(history.length - kept));
      if (kept > 1 && text.length > MOST_HISTORY_CHARACTERS) continue;
      try {
        this.#shelf().setItem(this.key, text);
        this.#seen = text;
        this.trouble = undefined;
        return true;
      } catch {
        if (kept > 0) continue;
        this.trouble =
          'This browser’s storage is full or blocked, so your last changes are not saved. Export a file to keep them.';
        return false;
      }
    }
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}
