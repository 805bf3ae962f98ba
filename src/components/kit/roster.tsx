import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { checkedRoster, OpenError, type RosterFormat } from '../../client/storage/roster-format.ts';
import {
  checksum,
  isSame,
  memberOf,
  newId,
  withCharacter,
  withoutMember,
} from '../../client/storage/roster.ts';
import { RosterStore, type Joining } from '../../client/storage/store.ts';
import { Button } from './button.tsx';
import { bindFields, SelectField, type Binding } from './controls.tsx';
import { Panel, Notice, Totals, type Total } from './results.tsx';
import { useQuery, useStore, type StoreProps } from './state.ts';
import { StoreFiles } from './store-files.tsx';
import { StoreNotices } from './store-notices.tsx';
import { NextFrame } from './tool.tsx';
import { UndoBar } from './undo.tsx';

interface RosterOptions<Character> {
  format: RosterFormat<Character>;
  /** "caster". */
  noun: string;
  blank: Character;
  /** The query parameter whose JSON opens a character, and how that JSON becomes one. The schema checks the result. */
  link: { parameter: string; read?: (json: object) => unknown };
}

export interface Fields<Values> {
  character: Values;
  /** One step that can be undone. `revise` gets the latest character. */
  change: (label: string, revise: (character: Values) => Values, joining?: Joining) => void;
  /** Sets some fields. Unless told otherwise, a run of steps with one label is undone together. */
  set: (label: string, patch: Partial<Values>, joining?: Joining) => void;
  /** Ties a control to a field: `<TextField {...field('name', 'Name')} />`. */
  field: Binding<Values>;
}

export function fieldsOf<Values>(values: Values, change: Saved<Values>['change']): Fields<Values> {
  const set: Fields<Values>['set'] = (label, patch, joining = true) =>
    change(label, (now) => ({ ...now, ...patch }), joining);
  return { character: values, change, set, field: bindFields(values, (patch, label) => set(label, patch)) };
}

/** The character that this tab has in hand, as each panel of a tool is given it. */
export interface Saved<Character, Rules = unknown> extends Fields<Character> {
  store: RosterStore<Character>;
  noun: string;
  blank: Character;
  ruleset: Rules;
  id: string;
  /** The id that lasts from browser to browser, once the character is saved. */
  uid?: string;
  /** The fields of one of the character's parts. */
  part: <Key extends keyof Character>(key: Key) => Fields<Character[Key]>;
  /** What there is to say about the link that opened the page. */
  linkNotice?: JSX.Element;
}

/** Until a character is saved, it is the blank one. */
export function useSaved<Character, Rules>(
  ruleset: Rules,
  optionsOf: () => RosterOptions<Character>,
): Saved<Character, Rules> {
  const { store, noun, blank, link } = useMemo(() => {
    const options = optionsOf();
    return { ...options, store: new RosterStore(options.format) };
  }, [ruleset]);
  useStore(store);
  const [query, setQuery] = useQuery();
  const [refusal, setRefusal] = useState<string>();
  const [reopened, setReopened] = useState<{ id: string; fresh: Character }>();
  const [blankId, setBlankId] = useState(newId);
  const { id, character } = store.current ?? { id: blankId, character: blank };

  /** One link is one character, however often it is followed. */
  function openLinked(json: string): void {
    const given = Object(JSON.parse(json)) as object;
    const unchecked = link.read?.(given) ?? given;
    const roster = checkedRoster(store.format, withCharacter({ members: [], shared: {} }, id, unchecked));
    for (const { character: fresh } of roster.members) {
      const same = store.state.members.find((member) => isSame(member.character, fresh));
      store.open('Open from a link', same?.uid ?? `link-${checksum(json)}`, fresh);
      if (store.current && !isSame(store.current.character, fresh))
        setReopened({ id: store.current.id, fresh });
    }
  }

  useLayoutEffect(() => {
    const [json, named] = [query.get(link.parameter), query.get('id')];
    if (named && memberOf(store.state, named)) store.choose(named);
    if (json === null) return;
    try {
      openLinked(json);
      setQuery(new URLSearchParams());
    } catch (error) {
      const reason = error instanceof OpenError ? error.message : 'it is damaged, or was cut short';
      setRefusal(`The link was not opened: ${reason}. Nothing has changed.`);
    }
  }, []);

  // An address that names a character must not bring them back on a reload, once the tab has turned to another.
  useLayoutEffect(() => {
    if (query.has('id') && query.get('id') !== store.current?.id) setQuery(new URLSearchParams());
    if (id === blankId && store.current) setBlankId(newId());
  }, [id, store.current?.id]);

  const change: Saved<Character>['change'] = (label, revise, joining) => {
    store.update(
      label,
      (roster) => withCharacter(roster, id, revise(memberOf(roster, id)?.character ?? character)),
      joining,
    );
    // A link's parameters have done their work, and a reload must not apply them again.
    if (String(query)) setQuery(new URLSearchParams());
  };
  const linkNotice = refusal ? (
    <Notice tone="error">{refusal}</Notice>
  ) : reopened?.id === id ? (
    <Notice>
      <p>You opened this {noun} before. Here is your copy, with your changes.</p>
      <Button onClick={() => store.open('Fresh copy', newId(), reopened.fresh)}>Start a fresh copy</Button>
    </Notice>
  ) : undefined;
  return {
    ...{ store, noun, blank, ruleset, id, uid: store.current?.uid, linkNotice },
    ...fieldsOf(character, change),
    part: (key) =>
      fieldsOf(character[key], (label, revise, joining) =>
        change(label, (now) => ({ ...now, [key]: revise(now[key]) }), joining),
      ),
  };
}

export function CharacterChoice({ store, label }: StoreProps & { label: string }): JSX.Element {
  const { names, current } = store;
  const choose = (id: string): void => store.choose(id);
  return <SelectField wide label={label} options={names} value={current?.id ?? ''} onChange={choose} />;
}

export function deleteCurrent(store: RosterStore): void {
  const named = store.names.find(({ id }) => id === store.current?.id);
  if (named) store.update(`Delete ${named.label}`, (roster) => withoutMember(roster, named.id));
  scrollTo(0, 0);
}

interface PageProps<Character> {
  saved: Saved<Character>;
  totals?: Total[];
  /** The two columns. */
  children: [JSX.Element, JSX.Element];
}

/** A tool's page around its saved characters: the choice of one, adding and deleting, export, import and Undo. */
export function RosterPage<Character>({
  saved,
  totals,
  children: [main, side],
}: PageProps<Character>): JSX.Element {
  const { store, noun, blank } = saved;
  const add = (): void => {
    store.open(`New ${noun}`, newId(), blank);
    scrollTo(0, 0);
  };
  return (
    <>
      <StoreNotices store={store} />
      {saved.linkNotice}
      {store.state.members.length > 1 && (
        <div class="fields">
          <CharacterChoice store={store} label={`Which ${noun}`} />
        </div>
      )}
      {totals && <Totals pinned totals={totals} />}
      <NextFrame>
        <div class="columns" key={saved.id}>
          <div>{main}</div>
          <div>
            {side}
            <Panel title={`Your ${noun}s`}>
              <p class="small">They are kept in this browser alone. Export a file as a backup.</p>
              <div class="actions">
                <Button onClick={add}>New {noun}</Button>
                <Button disabled={!store.current} onClick={() => deleteCurrent(store)}>
                  Delete this {noun}
                </Button>
              </div>
              <StoreFiles store={store} />
            </Panel>
          </div>
        </div>
        <UndoBar store={store} />
      </NextFrame>
    </>
  );
}
