/** The design editor. Its draft is kept in the page's address, or among a tool's saved characters. */
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { z } from 'zod';
import { useRecordLists } from '../../client/use-records.ts';
import {
  compileDesign,
  labelOf,
  migratedLink,
  withStart,
  type Design,
  type Designer,
} from '../../compiler/design.ts';
import { draftOf, fieldAt, queryOf, textOf, withoutKeys, type Draft } from '../../model/design-link.ts';
import type { EntryFields } from '../../model/fields/entry-fields.ts';
import type { Context, Found } from '../../model/system.ts';
import type { Ruleset } from '../../model/table.ts';
import { listOf, recordAt } from '../../output/records.ts';
import type { Saved } from '../kit/roster.tsx';
import { useQuery } from '../kit/state.ts';

/** Where a draft is kept: a tool's `Saved` character, a part of one, or the address. */
type DraftHolder<Held, Rules> = Pick<Saved<Held, Rules>, 'ruleset' | 'uid' | 'character' | 'change'>;

/** A `path` names a field, or one within it: `dice`, `powers.0.name`. */
export interface Editor<Data = object, Rules = Ruleset> extends Design<Data>, Context<Rules> {
  designer: Pick<Designer, 'system' | 'figures' | 'labels'> & { kind: { id: string; name: string } };
  schema: z.ZodType;
  /** The design's lasting id, where it has one. */
  id?: string;
  /** While the entries that the design links to are not here, it has no figures, diagnostics or file. */
  links: 'loaded' | 'loading' | 'failed';
  /** What the draft holds at a path. */
  valueAt(path: string): unknown;
  /** The same as text, just as it was typed. */
  typed(path: string): string;
  /** Writes text or clean data. `label` is what Undo calls the change, where that is not the field's label. */
  write(path: string, value: unknown, label?: string): void;
  /** Writes several fields at once. */
  set(change: Partial<Data>, label?: string): void;
  /** What `pick` last found as the design was edited, so that a switch can bring back what was typed under it. */
  last<Value>(pick: (design: Data) => Value | undefined | false): Value | undefined;
}

export interface EditorProps<Data = object, Rules = Ruleset> {
  editor: Editor<Data, Rules>;
  children?: ComponentChildren;
}

/** Finds other entries. It fetches a kind's list when one of its entries is first asked for. */
function useFind(system: string): Pick<Editor, 'find' | 'links'> & { lists: object } {
  const [wanted, setWanted] = useState<string[]>([]);
  const lists = useRecordLists(wanted);
  function find(link: string): Found | undefined {
    const list = listOf(`${system}/${link}`);
    if (!wanted.includes(list)) setWanted((before) => [...new Set([...before, list])]);
    return recordAt(`${system}/${link}`, lists[list]?.records ?? []) as Found | undefined;
  }
  const outcome = wanted.some((list) => lists[list]?.failed) ? 'failed' : 'loaded';
  return { find, lists, links: wanted.every((list) => lists[list]) ? outcome : 'loading' };
}

function withValue(held: unknown, [step = '', ...rest]: string[], value: unknown): unknown {
  const next = rest.length > 0 ? withValue((Object(held) as Draft)[step], rest, value) : value;
  return Array.isArray(held)
    ? Object.assign([...held], { [step]: next })
    : { ...(held as Draft), [step]: next };
}

export function useEditor<Data extends EntryFields, Rules extends Ruleset, Character extends Draft>(
  designer: Designer<Data, Rules>,
  { ruleset, uid: id, character: draft, change }: DraftHolder<Character, Rules>,
): Editor<Data, Rules> {
  const schema = designer.kind.schema(ruleset);
  const { find, lists, links } = useFind(designer.system);
  const compiled = useMemo(
    () => compileDesign(designer, draft, { ruleset, find }),
    [designer.kind, JSON.stringify(draft), lists],
  );
  const earlier = useRef<Data[]>([]).current;
  if (earlier.at(-1) !== compiled.design) earlier.push(compiled.design);

  const valueAt = (path: string): unknown =>
    path.split('.').reduce<unknown>((held, step) => (Object(held) as Draft)[step], draft);
  const labelAt = (path: string): string => labelOf(designer, fieldAt(schema, path), path);
  return {
    ...compiled,
    ...(links !== 'loaded' && !compiled.file && { figures: [], diagnostics: [] }),
    ...(links === 'loading' && { file: undefined }),
    ...{ designer, schema, id, ruleset, find, links, valueAt },
    typed: (path) => textOf(fieldAt(schema, path), valueAt(path)),
    write: (path, value, label = labelAt(path)) =>
      change(label, (now) => withValue(now, path.split('.'), value) as Character, !Array.isArray(value)),
    set: (fields, label = labelAt(Object.keys(fields)[0] ?? '')) =>
      change(label, (now) => ({ ...now, ...fields }), true),
    last: (pick) => earlier.map(pick).findLast(Boolean) || undefined,
  };
}

/** An editor whose whole state is the page's address. The back button undoes `apply` and `startFrom`. */
export interface AddressEditor<Data = object, Rules = Ruleset> extends Editor<Data, Rules> {
  query: URLSearchParams;
  /** How doubtful values in the link that opened the page were read. */
  notes: string[];
  /** Sets several fields, and gives the new address's inputs. */
  apply(change: Partial<Data>): URLSearchParams;
  /** Puts another design in this one's place. Inputs that are no part of a design, such as the reader's dice, stay. */
  startFrom(link: URLSearchParams): void;
}

/** Inputs that are no fields, and yet belong to one design. */
const OF_ONE_DESIGN = ['id', 'listed', 'pack-entry'];

export function useAddressEditor<Data extends EntryFields, Rules extends Ruleset>(
  designer: Designer<Data, Rules>,
  ruleset: Rules,
): AddressEditor<Data, Rules> {
  const [address, setAddress] = useQuery();
  const schema = designer.kind.schema(ruleset);
  const query = withStart(address, schema, designer.start);
  const draft = draftOf(query, schema);

  function keep(next: Draft, isStep: boolean): URLSearchParams {
    const inputs = queryOf(next, schema);
    // An address with no field at all would bring back the design that the page starts with.
    if (withStart(inputs, schema) !== inputs) inputs.set('summary', '');
    setAddress(inputs, isStep);
    return inputs;
  }

  const editor = useEditor(designer, {
    ruleset,
    uid: query.get('id') ?? undefined,
    character: draft,
    change: (_label, revise) => keep(revise(draft), false),
  });
  const [notes, setNotes] = useState<string[]>([]);
  useEffect(() => {
    if (Object.keys(editor.errors).length === 0) return;
    void migratedLink(query, schema).then((migrated) => {
      if (migrated.notes.length > 0) setAddress(migrated.query);
      setNotes(migrated.notes);
    });
  }, []);
  return {
    ...editor,
    query,
    notes,
    apply: (change) => keep({ ...draft, ...change }, true),
    startFrom(link) {
      setNotes([]);
      const fields = Object.keys(draft).filter((key) => fieldAt(schema, key));
      keep({ ...draftOf(link, schema), ...withoutKeys(draft, [...fields, ...OF_ONE_DESIGN]) }, true);
    },
  };
}
