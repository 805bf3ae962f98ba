import { useMemo } from 'preact/hooks';
import { useQuery } from '../../../../components/kit/query.ts';
import type { Ruleset } from '../../charts.ts';
import type { Blueprint } from '../../forms/blueprints.ts';
import { readSketch, type Sketch } from '../../forms/design.ts';
import { writeDraft, type Draft } from '../../forms/form.ts';

/** A design that lives in the page's address. */
export interface Editor<Design> extends Sketch<Design> {
  ruleset: Ruleset;
  query: URLSearchParams;
  /** A field, or any other part of the address, just as it was typed. */
  typed(key: string): string;
  type(key: string, text: string): void;
  /** With `undoable`, the back button takes the change back. */
  set(change: Partial<Design>, undoable?: boolean): void;
  /** Puts another design in this one's place. */
  open(query: URLSearchParams): void;
}

export function useEditor<Design>(blueprint: Blueprint<Design>, ruleset: Ruleset): Editor<Design> {
  const [query, setQuery] = useQuery();
  const sketch = useMemo(() => readSketch(query, blueprint, ruleset), [query, blueprint, ruleset]);

  function write(change: Draft, undoable?: boolean): void {
    const next = new URLSearchParams(query);
    for (const [key, values] of Object.entries({ ...sketch.draft, ...change })) {
      next.delete(key);
      for (const value of values) next.append(key, value);
    }
    // An address with no field at all would bring back the design that the page starts with.
    const fields = Object.keys(blueprint.form(ruleset));
    if (!fields.some((key) => next.has(key))) next.set(fields[0] ?? '', '');
    setQuery(next, undoable);
  }

  return {
    ...sketch,
    ruleset,
    query,
    typed: (key) => (sketch.draft[key] ?? query.getAll(key))[0] ?? '',
    type: (key, text) => write({ [key]: text ? [text] : [] }),
    set: (change, undoable) => {
      const cleared = Object.fromEntries(Object.keys(change).map((key) => [key, []]));
      write({ ...cleared, ...writeDraft(change as Design, blueprint.form(ruleset)) }, undoable);
    },
    open: (next) => setQuery(next, true),
  };
}

/** A whole number from the address, or nothing if what stands there is not one within the bounds. */
export function numberTyped(typed: string, { min, max }: { min: number; max: number }): number | undefined {
  return /^\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max ? Number(typed) : undefined;
}
