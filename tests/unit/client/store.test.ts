import * as fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { openRoster, rosterFormat } from '../../../src/client/storage/roster-format.ts';
import { memberOf, withCharacter, withoutMember } from '../../../src/client/storage/roster.ts';
import { RosterStore, type Joining } from '../../../src/client/storage/store.ts';
import { journalFormat } from '../../../src/systems/dresden-d6/ui/journal/journal-format.ts';
import { released2 } from '../../support/release-2.ts';

const site = SPELLCRAFT_SITE;
afterEach(() => void (site.base = '/'));

const KEY = 'spellcraft:/:game/purse';
const FIRST_KEY = 'spellcraft:game/purse';

type Purse = { name: string; coins: number; note?: string };
type Store = RosterStore<Purse>;

const format = rosterFormat<Purse>(
  'game/purse',
  2,
  z.object({ name: z.string(), coins: z.int().check(z.gte(0)), note: z.optional(z.string()) }),
  { errors: ({ coins }) => (coins > 1e6 ? ['No purse holds that.'] : []) },
);

/** One browser. As between processes, a tab that is `behind` reads its own copy while its writes go through. */
function browser(stored: Record<string, string> = {}) {
  const items = new Map(Object.entries(stored));
  const disk = { room: Infinity };
  const copies = new Map<string, Map<string, string>>();
  function open(tab = 'one') {
    const seen = () => copies.get(tab) ?? items;
    const area = {
      get length() {
        return seen().size;
      },
      key: (index: number) => [...seen().keys()][index] ?? null,
      getItem: (key: string) => seen().get(key) ?? null,
      removeItem: (key: string) => void (seen().delete(key), items.delete(key)),
      setItem(key: string, text: string) {
        if (text.length > disk.room) throw new Error('full');
        seen().set(key, text);
        items.set(key, text);
      },
    };
    return new RosterStore(format, tab, () => area);
  }
  const behind = (tab: string) => copies.has(tab) || copies.set(tab, new Map(items));
  return {
    items,
    disk,
    open,
    behind,
    catchUp: (tab?: string) => (tab ? copies.delete(tab) : copies.clear()),
  };
}

function earn(store: Store, id: string, more: number, joining?: Joining) {
  store.update(
    'Earn',
    (roster) => {
      const purse = memberOf(roster, id)?.character ?? { name: id, coins: 0 };
      return withCharacter(roster, id, { ...purse, coins: purse.coins + more });
    },
    joining,
  );
}
const purses = ({ state }: Store) =>
  Object.fromEntries(state.members.map(({ character }) => [character.name, character.coins]));
const outcomes = (store: Store, text: string) =>
  store.importText(text).arrivals.map(({ outcome }) => outcome);
const file = (version: number, state: unknown) =>
  JSON.stringify({ format: 'spellcraft/game/purse', version, state });
const firstFile = (...characters: Purse[]) =>
  file(1, { members: characters.map((character, index) => ({ id: index + 1, character })) });

const tabs = fc.constantFrom(0, 1);
const names = fc.constantFrom('Ann', 'Bo', 'Cy');

test('whatever two tabs do in turn, each purse has its own past and future, and storage that fails loses nothing', async () => {
  const act = fc.record({
    kind: fc.constantFrom('earn', 'earn', 'undo', 'undo', 'redo', 'delete', 'restore', 'import', 'reload'),
    tab: tabs,
    name: names,
    more: fc.integer({ min: 1, max: 9 }),
    isFull: fc.constantFrom(false, false, false, true),
  });
  await fc.assert(
    fc.property(fc.array(act, { maxLength: 40, size: 'max' }), (acts) => {
      const { open, disk } = browser();
      const stores = [open('0'), open('1')];
      type Coins = number | undefined;
      const model = new Map<string, { now: Coins; undo: Coins[]; redo: Coins[] }>();
      const of = (name: string) => {
        if (!model.has(name)) model.set(name, { now: undefined, undo: [], redo: [] });
        return model.get(name)!;
      };
      const step = (name: string, now: Coins) =>
        model.set(name, { now, undo: [...of(name).undo, of(name).now], redo: [] });
      const back = (name: string, from: 'undo' | 'redo') => {
        of(name)[from === 'undo' ? 'redo' : 'undo'].push(of(name).now);
        of(name).now = of(name)[from].pop();
      };
      const expected = () =>
        Object.fromEntries([...model].flatMap(([name, { now }]) => (now === undefined ? [] : [[name, now]])));
      const guests = new Map<string, string>();

      for (const { kind, tab, name, more, isFull } of acts) {
        if (kind === 'reload') stores[tab] = open(String(tab));
        const store = stores[tab]!;
        disk.room = isFull ? 0 : Infinity;
        store.choose(name);
        if (kind === 'earn') {
          earn(store, name, more);
          step(name, (of(name).now ?? 0) + more);
          if (isFull) expect(store.saveError).toContain('not saved');
        } else if (kind === 'delete' && of(name).now !== undefined) {
          store.update('Delete', (roster) => withoutMember(roster, name));
          step(name, undefined);
        } else if (kind === 'restore' && store.deletions[0]) {
          const [deletion] = store.deletions;
          expect(store.reverse('undo', deletion)).toBe(true);
          back(guests.get(deletion.part) ?? deletion.part, 'undo');
        } else if (kind === 'import') {
          const guest = `Guest ${guests.size}`;
          const text = firstFile({ name: guest, coins: more });
          guests.set(store.importText(text).arrivals[0]!.match!, guest);
          step(guest, more);
          expect(outcomes(store, text)).toEqual(['same']);
          expect(new Set(outcomes(store, store.exportText()))).toEqual(new Set(['same']));
        } else if (kind === 'undo' || kind === 'redo') {
          const next = store.next(kind);
          if (of(name).now !== undefined && of(name)[kind].length > 0) expect(next).toBeDefined();
          if (next) {
            const owner = guests.get(next.part) ?? next.part;
            if (of(owner).now !== undefined) expect(next.part).toBe(store.current?.id);
            store.reverse(kind, next);
            back(owner, kind);
          }
        }
        expect(purses(store)).toEqual(expected());
        disk.room = Infinity;
        for (const each of [store, ...stores]) each.refresh();
        for (const each of [...stores, open('new')])
          expect([purses(each), each.saveError]).toEqual([expected(), undefined]);
      }
    }),
    { seed: 12, numRuns: 60 },
  );
});

test('however two tabs race, with stale copies and a full store, every coin is counted once', async () => {
  const act = fc.record({
    kind: fc.constantFrom('earn', 'earn', 'earn', 'lag', 'hear', 'fill', 'free'),
    tab: tabs,
    name: names,
    more: fc.integer({ min: 1, max: 1000 }),
  });
  await fc.assert(
    fc.property(fc.array(act, { maxLength: 30, size: 'max' }), (acts) => {
      const { open, disk, behind, catchUp } = browser();
      const stores = [open('0'), open('1')];
      const sums: Record<string, number> = {};
      for (const { kind, tab, name, more } of acts) {
        if (kind === 'lag') behind(String(tab));
        else if (kind === 'hear') {
          catchUp(String(tab));
          stores[tab]!.refresh();
        } else if (kind === 'earn') {
          earn(stores[tab]!, name, more);
          sums[name] = (sums[name] ?? 0) + more;
        } else disk.room = kind === 'fill' ? 0 : Infinity;
      }
      disk.room = Infinity;
      catchUp();
      for (const store of [...stores, ...stores]) store.refresh();
      for (const store of [...stores, open('new')]) expect(purses(store)).toEqual(sums);
    }),
    { seed: 12, numRuns: 200 },
  );
});

test('a change that loses a race just as its page closes is taken in by the next page', () => {
  const { open, behind, catchUp } = browser();
  const [closing, other] = [open('closing'), open('other')];
  earn(other, 'Ann', 1);
  earn(other, 'Bo', 1);
  behind('other');
  earn(closing, 'Ann', 5);
  closing.leave();
  earn(other, 'Bo', 7);
  catchUp();
  expect(purses(open())).toEqual({ Ann: 6, Bo: 8 });
  expect(purses(open())).toEqual({ Ann: 6, Bo: 8 });
});

test('a change that another tab has made impossible is dropped, and the tab says so', () => {
  const { open, behind, catchUp } = browser();
  const [one, other] = [open(), open('other')];
  earn(one, 'Ann', 5);
  behind('other');
  earn(one, 'Ann', -4);
  earn(other, 'Ann', -3);
  catchUp();
  one.refresh();
  expect([purses(one), one.saveError]).toEqual([{ Ann: 2 }, expect.stringContaining('“Earn” was not kept')]);
});

test('typing joins one character’s steps and never two characters’, and undo leaves a setting alone', () => {
  const store = browser().open();
  for (const name of ['Ann', 'Bo'])
    store.update('New', (all) => withCharacter(all, name, { name, coins: 0 }));
  for (const name of ['Ann', 'Bo', 'Bo']) earn(store, name, 1, true);
  store.update(
    'Note',
    (all) => withCharacter(all, 'Bo', { name: 'Bo', coins: 2, note: 'real dice' }),
    'quiet',
  );
  store.choose('Bo');
  store.reverse('undo', store.next('undo')!);
  expect([purses(store), store.current?.character.note]).toEqual([{ Ann: 1, Bo: 0 }, 'real dice']);
});

test('a step is not undone once another tab has made a later one', () => {
  const { open } = browser();
  const one = open();
  earn(one, 'Ann', 3);
  const mine = one.next('undo')!;
  earn(open('other'), 'Ann', 4);
  expect([one.reverse('undo', mine), purses(one), one.next('undo')?.tab]).toEqual([
    false,
    { Ann: 7 },
    'other',
  ]);
});

test('a tab keeps its own character, and a new tab opens on the one used last', () => {
  const { open } = browser();
  const one = open();
  for (const name of ['Ann', 'Bo', 'Cy']) earn(one, name, 1);
  one.choose('Ann');
  earn(open('other'), 'Bo', 1);
  one.refresh();
  expect([one.current?.id, open('new').current?.id]).toEqual(['Ann', 'Bo']);
});

test('an import takes a newer copy, and keeps newer or divergent work as it is', () => {
  const [phone, laptop] = [browser().open(), browser().open()];
  earn(phone, 'Ann', 1);
  const old = phone.exportText();
  expect(outcomes(laptop, old)).toEqual(['added']);
  earn(laptop, laptop.current!.id, 10);
  expect([outcomes(phone, laptop.exportText()), purses(phone)]).toEqual([['updated'], { Ann: 11 }]);
  expect([outcomes(phone, old), purses(phone)]).toEqual([['older'], { Ann: 11 }]);
  earn(phone, 'Ann', 100);
  earn(laptop, laptop.current!.id, 1000);
  expect([outcomes(phone, laptop.exportText()), purses(phone)]).toEqual([['differs'], { Ann: 111 }]);
});

test('an import that is taken back can be made again', () => {
  const [phone, laptop] = [browser().open(), browser().open()];
  earn(phone, 'Ann', 1);
  laptop.importText(phone.exportText());
  earn(laptop, laptop.current!.id, 10);
  const [step] = phone.importText(laptop.exportText()).steps;
  phone.reverse('undo', step!);
  expect([purses(phone), phone.isUndone(step!)]).toEqual([{ Ann: 1 }, true]);
  expect([outcomes(phone, laptop.exportText()), purses(phone)]).toEqual([['updated'], { Ann: 11 }]);
});

test('an impossible character never offers to replace a namesake', () => {
  const store = browser().open();
  earn(store, 'Ann', 1);
  const [arrival] = store.importText(firstFile({ name: 'Ann', coins: 1e7 })).arrivals;
  expect([arrival?.outcome, arrival?.match]).toEqual(['impossible', undefined]);
});

test('an export of one character holds nothing of the others', () => {
  const store = browser().open();
  for (const name of ['Ann', 'Villain']) earn(store, name, 1);
  expect(store.exportText(['Ann'])).toContain('Ann');
  expect(store.exportText(['Ann'])).not.toContain('Villain');
});

test('a tab whose character another tab deletes turns to nobody, and can bring them back', () => {
  const { open } = browser();
  const [one, other] = [open(), open('other')];
  for (const name of ['Ann', 'Bo']) earn(one, name, 1);
  for (const store of [one, other]) store.choose('Ann');
  other.update('Delete Ann', (roster) => withoutMember(roster, 'Ann'));
  one.refresh();
  expect([one.current, other.current?.id]).toEqual([undefined, 'Bo']);
  expect(one.deletedElsewhere).toBe(one.deletions[0]);
  one.reverse('undo', one.deletions[0]!);
  expect([one.current?.id, one.deletedElsewhere]).toEqual(['Ann', false]);
});

test('one change to several characters is undone and redone as one', () => {
  const store = browser().open();
  for (const name of ['Ann', 'Bo']) earn(store, name, 1);
  store.update('Pay all', (roster) =>
    ['Ann', 'Bo'].reduce((all, name) => withCharacter(all, name, { name, coins: 5 }), roster),
  );
  store.reverse('undo', store.next('undo')!);
  expect(purses(store)).toEqual({ Ann: 1, Bo: 1 });
  store.reverse('redo', store.next('redo')!);
  expect(purses(store)).toEqual({ Ann: 5, Bo: 5 });
});

test('a change to several characters is not redone in part once one of them has moved on', () => {
  const store = browser().open();
  earn(store, 'Ann', 1);
  store.update('Hire', (roster) =>
    ['Ann', 'Bo'].reduce((all, name) => withCharacter(all, name, { name, coins: 5 }), roster),
  );
  store.reverse('undo', store.next('undo')!);
  earn(store, 'Ann', 2);
  expect([purses(store), store.next('redo')]).toEqual([{ Ann: 3 }, undefined]);
});

test('opening a ready-made character again turns to the one in play, and never to a namesake', () => {
  const store = browser().open();
  earn(store, 'Ann', 1);
  store.open('Add', 'characters/ann', { name: 'Ann', coins: 10 });
  earn(store, store.current!.id, 5);
  store.choose('Ann');
  store.open('Add', 'characters/ann', { name: 'Ann', coins: 10 });
  expect([store.state.members.length, store.current?.character.coins]).toEqual([2, 15]);
});

test('a file of version 1 makes no twin, overwrites nothing, and the impossible is held back', () => {
  const ann = { name: 'Ann', coins: 1 };
  const store = browser({ [FIRST_KEY]: firstFile(ann, { name: 'Bo', coins: 2 }) }).open();
  earn(store, '1', 5);
  const text = firstFile(
    ann,
    { name: ' bo', coins: 9 },
    { name: 'Cy', coins: 3 },
    { name: 'Di', coins: 1e7 },
  );
  expect(outcomes(store, text)).toEqual(['older', 'namesake', 'added', 'impossible']);
  expect(purses(store)).toEqual({ Ann: 6, Bo: 2, Cy: 3 });
});

test('two sites on one host each start from version 1’s key, leave it as it was, and then part', () => {
  const first = firstFile({ name: 'Ann', coins: 4 });
  const { open, items } = browser({ [FIRST_KEY]: first });
  earn(open(), '1', 1);
  site.base = '/coven/';
  earn(open(), '1', 20);
  expect(purses(open())).toEqual({ Ann: 24 });
  site.base = '/';
  expect([purses(open()), items.get(FIRST_KEY)]).toEqual([{ Ann: 5 }, first]);
});

test.each([
  ['{"format', 'damaged'],
  [firstFile({ name: 'Ann', coins: -1 }), 'damaged at "members.0.character.coins"'],
  [file(3, {}), 'newer version'],
])('stored data that cannot be opened is never written over: %s', (stored, reason) => {
  const { items, open } = browser({ [KEY]: stored });
  const store = open();
  earn(store, 'Bo', 5);
  expect(store.saveError).toContain(reason);
  expect([purses(store), items.get(KEY)]).toEqual([{ Bo: 5 }, stored]);

  store.setAside();
  expect([purses(open()), items.get(`${KEY}:set-aside-1`), store.saveError]).toEqual([
    { Bo: 5 },
    stored,
    undefined,
  ]);
});

test('a tight store gives up undo steps before it gives up the state', () => {
  const { open, disk } = browser();
  const store = open();
  disk.room = 600;
  for (let count = 0; count < 20; count++) earn(store, 'Ann', 1);
  expect([purses(open()), store.saveError]).toEqual([{ Ann: 20 }, undefined]);
});

test('a file of another tool is refused, and nothing changes', () => {
  const store = browser({ [KEY]: firstFile({ name: 'Ann', coins: 9 }) }).open();
  expect(() => store.importText('{"format":"spellcraft/other","version":1,"state":{}}')).toThrow(
    'not saved by this tool',
  );
  expect(purses(store)).toEqual({ Ann: 9 });
});

test.each(['storage', 'export'])(
  'the second release’s journal opens from its %s with every wizard as they were',
  (source) => {
    const saved = released2<Record<string, string>>(`tools/dresden-d6.journal.${source}`);
    const text = saved['spellcraft:/:dresden-d6/journal'] ?? JSON.stringify(saved);
    expect(openRoster(journalFormat, text).state).toMatchObject(JSON.parse(text).state);
  },
);
