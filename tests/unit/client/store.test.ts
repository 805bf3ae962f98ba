import { expect, test } from 'vitest';
import { z } from 'zod';
import type { SavedFormat } from '../../../src/client/storage/saved-format.ts';
import { Store } from '../../../src/client/storage/store.ts';

const KEY = 'spellcraft:game/purse';
const format: SavedFormat<{ coins: number }> = {
  name: 'game/purse',
  version: 2,
  schema: z.object({ coins: z.number().min(0) }),
  empty: () => ({ coins: 0 }),
  migrations: { 1: (state) => ({ coins: (state as { gold: number }).gold * 10 }) },
};

function shelf(stored?: string, room = Infinity) {
  const items = new Map(stored === undefined ? [] : [[KEY, stored]]);
  const storage = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem(key: string, text: string) {
      if (text.length > room) throw new Error('full');
      items.set(key, text);
    },
  };
  return { items, open: () => new Store(format, () => storage) };
}

const earn = (store: Store<{ coins: number }>, more: number) =>
  store.update(`Earn ${more}`, ({ coins }) => ({ coins: coins + more }));
const file = (version: number, state: unknown) =>
  JSON.stringify({ format: 'spellcraft/game/purse', version, state });

test('two tabs add to one another’s changes, and undo survives a reload', () => {
  const { open } = shelf();
  const [one, other] = [open(), open()];
  earn(one, 3);
  earn(other, 4);
  const reloaded = open();
  expect([reloaded.state, reloaded.lastStep]).toEqual([{ coins: 7 }, 'Earn 4']);
  reloaded.undo();
  expect(open().state).toEqual({ coins: 3 });
});

test('an earlier version is migrated, from the store and from a file', () => {
  expect(shelf(file(1, { gold: 4 })).open().state).toEqual({ coins: 40 });
  const store = shelf().open();
  store.importText(file(1, { gold: 2 }));
  expect(store.state).toEqual({ coins: 20 });
});

test.each([
  ['{"format', 'damaged'],
  [file(2, { coins: 'many' }), 'damaged at "coins"'],
  [file(3, { coins: 1 }), 'newer version'],
])('stored data that cannot be opened is never written over: %s', (stored, reason) => {
  const { items, open } = shelf(stored);
  const store = open();
  earn(store, 5);
  expect(store.trouble).toContain(reason);
  expect([store.state, items.get(KEY)]).toEqual([{ coins: 5 }, stored]);

  store.setAside();
  expect([open().state, items.get(`${KEY}:set-aside-1`), store.trouble]).toEqual([
    { coins: 5 },
    stored,
    undefined,
  ]);
});

test('a full store gives up undo steps before it gives up the state, and then says so', () => {
  const tight = shelf(undefined, 100);
  const store = tight.open();
  earn(store, 1);
  expect([tight.open().state, store.trouble]).toEqual([{ coins: 1 }, undefined]);

  const full = shelf(file(2, { coins: 1 }), 0);
  const stuck = full.open();
  earn(stuck, 1);
  expect(stuck.trouble).toContain('full or blocked');
  expect([stuck.state, full.open().state]).toEqual([{ coins: 2 }, { coins: 1 }]);
});

test('a file of another tool is refused, and nothing changes', () => {
  const store = shelf(file(2, { coins: 9 })).open();
  expect(() => store.importText('{"format":"spellcraft/other","version":1,"state":{}}')).toThrow(
    'not saved by this tool',
  );
  expect(store.state).toEqual({ coins: 9 });
});
