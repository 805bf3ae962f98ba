import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { enrolled, idOf, nextId, type Roster } from '../../client/storage/roster-format.ts';
import { checkedState, Unopenable } from '../../client/storage/saved-format.ts';
import type { Store } from '../../client/storage/store.ts';
import { SelectField } from './controls.tsx';
import { useQuery } from './query.ts';
import { Notice } from './results.tsx';
import { StoreFiles, StoreTrouble, useStore } from './saved.tsx';

export interface Cast<Character> {
  store: Store<Roster<Character>>;
  /** "caster". */
  noun: string;
  blank: Character;
  nameOf: (character: Character) => string;
  /** The query parameter whose JSON opens a character, and how that JSON becomes one. The schema checks the result. */
  link: { parameter: string; read: (json: object) => unknown };
}

export interface Chosen<Character> {
  id: number;
  character: Character;
  /** One step that can be undone. With `join`, a run of steps with one label is undone together. */
  change: (label: string, revise: (character: Character) => Character, join?: boolean) => void;
  choose: (id: number) => void;
  /** Why the link that opened the page was refused. */
  refusal?: string;
}

function enrolLinked<Character>({ store, link }: Cast<Character>, json: string): number | undefined {
  const members = [{ id: 1, character: link.read(Object(JSON.parse(json)) as object) }];
  const [linked] = checkedState(store.format, { members }).members;
  if (!linked) return undefined;
  if (idOf(store.state, linked.character) === undefined) {
    store.update('Open from a link', (roster) => enrolled(roster, linked.character));
  }
  return idOf(store.state, linked.character);
}

/** The character in hand. The choice is kept in the URL, so that two tabs can each show their own. */
export function useChosen<Character>(cast: Cast<Character>): Chosen<Character> {
  const { store, blank, link } = cast;
  const { members } = useStore(store);
  const [query, setQuery] = useQuery();
  const [refusal, setRefusal] = useState<string>();
  const choose = (id: number = 1): void => setQuery(new URLSearchParams({ id: String(id) }));
  useLayoutEffect(() => {
    const json = query.get(link.parameter);
    if (json === null) return;
    try {
      choose(enrolLinked(cast, json));
    } catch (error) {
      const reason = error instanceof Unopenable ? error.message : 'it is damaged, or was cut short';
      setRefusal(`The link was not opened: ${reason}. Nothing has changed.`);
    }
  }, []);
  const chosen = members.find(({ id }) => String(id) === query.get('id')) ?? members.at(-1);
  const { id, character } = chosen ?? { id: 1, character: blank };
  const change: Chosen<Character>['change'] = (label, revise, join) => {
    const apply = (roster: Roster<Character>): Roster<Character> => {
      const all = roster.members.some((each) => each.id === id)
        ? roster.members
        : [...roster.members, { id, character }];
      return {
        members: all.map((each) => (each.id === id ? { id, character: revise(each.character) } : each)),
      };
    };
    store.update(label, apply, { join });
    if (query.get('id') !== String(id)) choose(id);
  };
  return { id, character, change, choose, refusal };
}

interface Props<Character> {
  cast: Cast<Character>;
  chosen: Chosen<Character>;
}

/** For the top of a tool: any trouble with the store or the link, and the choice of character. */
export function RosterChoice<Character>({ cast, chosen }: Props<Character>): JSX.Element {
  const { store, noun, nameOf } = cast;
  const options = store.state.members.map(({ id, character }) => ({
    id: String(id),
    label: nameOf(character).trim() || `Unnamed ${noun} ${id}`,
  }));
  return (
    <>
      <StoreTrouble store={store} />
      {chosen.refusal && <Notice tone="error">{chosen.refusal}</Notice>}
      {options.length > 1 && (
        <div class="fields">
          <SelectField
            wide
            label={`Which ${noun}`}
            options={options}
            value={String(chosen.id)}
            onChange={(id) => chosen.choose(Number(id))}
          />
        </div>
      )}
    </>
  );
}

/** Add a character, delete this one, export and import. */
export function RosterActions<Character>({ cast, chosen }: Props<Character>): JSX.Element {
  const { store, noun, blank } = cast;
  const add = (): void => {
    store.update(`New ${noun}`, (roster) => ({
      members: [...roster.members, { id: nextId(roster), character: blank }],
    }));
    chosen.choose(nextId(store.state) - 1);
    scrollTo(0, 0);
  };
  const remove = (): void => {
    store.update(`Delete ${noun}`, ({ members }) => ({
      members: members.filter(({ id }) => id !== chosen.id),
    }));
    scrollTo(0, 0);
  };
  return (
    <section class="panel">
      <h2>Your {noun}s</h2>
      <p class="small">They are kept in this browser. An import adds to them.</p>
      <div class="actions">
        <button type="button" class="button" onClick={add}>
          New {noun}
        </button>
        <button type="button" class="button" disabled={store.state.members.length === 0} onClick={remove}>
          Delete this {noun}
        </button>
      </div>
      <StoreFiles store={store} />
    </section>
  );
}
