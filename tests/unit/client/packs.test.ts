import * as fc from 'fast-check';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import {
  arrived,
  matchOf,
  withCardKept,
  withChangeUndone,
  withNewPack,
  withoutEntry,
  withRemoved,
  withStored,
} from '../../../src/client/packs/changes.ts';
import { migrated, type StoredPack } from '../../../src/client/packs/store.ts';
import { pricePack } from '../../../src/client/packs/check.ts';
import { site } from '../../../src/client/site.ts';
import type { Pack } from '../../../src/compiler/pack/pack.ts';
import { readPack } from '../../../src/compiler/pack/read-pack.ts';
import { recordAt, recordOf } from '../../../src/output/records.ts';
import { valueOf } from '../../../src/search/list/facets.ts';
import { addHolding } from '../../../src/systems/dresden-d6/play/holdings.ts';
import { withLatest } from '../../../src/systems/dresden-d6/play/kept-entries.ts';
import { entriesById } from '../../../src/systems/dresden-d6/ui/journal/site-entries.ts';
import { builtInCompendium } from '../../support/content.ts';
import { ruleset, ursula } from '../../support/d6-journal.ts';
import { kelpNet, newPack } from '../../support/packs.ts';
import { released2 } from '../../support/release-2.ts';

site.systems = ['dresden-d6'];

beforeAll(() => {
  const { tables, sources } = builtInCompendium().books.find(({ system }) => system === 'dresden-d6')!;
  const rules = { tables, sources, ids: ['dresden-d6/spells/fuego'], kinds: [] };
  vi.spyOn(globalThis, 'fetch').mockImplementation(async () => Response.json(rules));
});
afterAll(() => vi.restoreAllMocks());

const KELP = 'dresden-d6/spells/kelp-net';
const sent = (pack: Pack) => readPack(JSON.stringify(pack)).pack;
const added = (packs: StoredPack[], pack: Pack, replaced?: string) =>
  withStored(packs, arrived(packs, pack, replaced));

async function recordsOf(packs: StoredPack[]) {
  const priced = await Promise.all(packs.filter(({ isRemoved }) => !isRemoved).map(pricePack));
  return priced.flatMap(({ entries }) =>
    entries.map(({ entry, idInPack, pack }) => ({ ...recordOf(entry, { sources: {} }, ''), idInPack, pack })),
  );
}

test('whatever friends send and a player does to packs and cards, a wizard has the spells they took, at their last figures', async () => {
  const act = fc.record({
    kind: fc.constantFrom(
      'revise',
      'receive',
      'receive',
      'take',
      'take',
      'undo',
      'remove',
      'delete',
      'card',
      'take out',
    ),
    friend: fc.constantFrom(0, 1),
    pick: fc.nat(9),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(act, { minLength: 10, maxLength: 20 }), async (acts) => {
      // Every pack is "My pack" and every spell "Kelp Net". Only its text tells a spell's maker, and its dice its price.
      const spell = (maker: string, dice: number) =>
        newPack('Kelp Net', {
          [`${KELP}.yaml`]: `name: Kelp Net\nskill: Evocation\ndice: ${dice}D\neffect: ${maker}\n`,
        });
      const friends = [0, 1].map((at) =>
        withCardKept(withNewPack([], `friend-${at}`, 'My pack'), `friend-${at}`, spell(`friend-${at}`, 1)),
      );
      let packs = withNewPack([], 'mine', 'My pack');
      let wizard = { ...ursula(), holdings: [] as ReturnType<typeof ursula>['holdings'] };
      const taken: string[] = [];
      const lastDice = new Map<string, number>();

      for (const [turn, { kind, friend, pick }] of acts.entries()) {
        const id = `friend-${friend}`;
        if (kind === 'revise')
          friends[friend] = withCardKept(friends[friend]!, id, spell(id, pick + 1), KELP);
        if (kind === 'receive') {
          const pack = sent(friends[friend]![0]!.pack);
          const match = matchOf(packs, pack);
          expect(match?.stored.id ?? id).toBe(id);
          expect(['later', 'same', undefined]).toContain(match?.relation);
          packs =
            match?.relation === 'same' ? withRemoved(packs, id, false) : added(packs, pack, match?.stored.id);
        }
        if (kind === 'undo') packs = withChangeUndone(packs, pick % 2 ? id : 'mine');
        if (kind === 'remove') packs = withRemoved(packs, id, true);
        if (kind === 'delete') packs = packs.filter((stored) => stored.id !== id);
        if (kind === 'card') packs = withCardKept(packs, 'mine', spell(`card-${turn}`, pick + 1));
        if (kind === 'take out') packs = withoutEntry(packs, 'mine', KELP, 'Kelp Net');

        const shown = packs
          .flatMap(({ pack, isRemoved }) => (isRemoved ? [] : Object.values(pack.files)))
          .flatMap((text) => [...text.matchAll(/dice: (\d+)D\neffect: (.*)/g)]);
        for (const [, dice, maker] of shown) lastDice.set(maker!, Number(dice));
        const records = await recordsOf(packs);
        expect(new Set(records.map((record) => record.id)).size).toBe(shown.length);
        expect(new Set(packs.map(({ title }) => title)).size).toBe(packs.length);

        const latest = entriesById(records);
        const chosen = [...latest.values()][pick % latest.size];
        const maker = String((chosen?.record.data as { effect?: string } | undefined)?.effect);
        if (kind === 'take' && chosen && !taken.includes(maker)) {
          taken.push(maker);
          wizard = addHolding(
            wizard,
            { id: chosen.id, name: chosen.name, play: chosen.play! },
            ruleset,
          ).wizard;
        }
        wizard = withLatest(wizard, latest);
        expect(wizard.holdings.map(({ play }) => play.kind === 'spells' && play.bare?.difficulty)).toEqual(
          taken.map((each) => 5 + 3 * lastDice.get(each)!),
        );
      }
    }),
    { seed: 18, numRuns: 25 },
  );
});

test('only a later copy of the same pack updates it unasked', () => {
  const copy = (dice: number, more: Partial<Pack>) => sent({ ...newPack('My pack', kelpNet(dice)), ...more });
  const at = (day: number) => ({ id: 'ana', revised: `2026-01-0${day}T00:00:00.000Z` });
  const packs = added([], copy(3, at(2)));
  const relation = (pack: Pack, among = packs) => matchOf(among, pack)?.relation;
  expect(relation(copy(3, at(2)))).toBe('same');
  expect(relation(copy(4, { ...at(3), title: 'Renamed' }))).toBe('later');
  expect(relation(copy(2, at(1)))).toBe('differs');
  expect(relation(copy(4, { ...at(3), id: 'bo' }))).toBeUndefined();
  expect(relation(copy(4, {}))).toBe('namesake');
  const changedHere = withoutEntry(packs, 'ana', KELP, 'Kelp Net');
  expect(relation(copy(4, { id: 'ana', revised: '9999-01-01T00:00:00.000Z' }), changedHere)).toBe('differs');
});

test('of two namesakes without ids, a later file is set against the one that it is most like', () => {
  const other = newPack('Our Compendium', { 'dresden-d6/spells/other.yaml': 'name: Other' });
  const packs = added(added([], other), newPack('Our Compendium', kelpNet(3)));
  expect(matchOf(packs, newPack('Our Compendium', kelpNet(4)))?.stored.title).toBe('Our Compendium 2');
});

test('packs named only in emoji, or alike but for a sign, get filters of their own', () => {
  const packs = ['🔥', '💧', 'Fire!', 'Fire?'].reduce<StoredPack[]>(
    (all, title) => withNewPack(all, title, title),
    [],
  );
  expect(new Set(packs.map(({ title }) => valueOf(`Pack: ${title}`))).size).toBe(4);
});

test('a potion follows its own pack’s spell, and a pack claims no id of the site’s or of another pack’s', async () => {
  const potion = {
    'dresden-d6/potions/jar.yaml': 'name: Jar\nspell: kelp-net\neffect: A [net](spells/kelp-net).\n',
  };
  const renamed = { [`${KELP}.yaml`]: `${Object.values(kelpNet(5))[0]}formerly: [weed-net, fuego]\n` };
  const packs = added(
    added([], newPack('One', { ...kelpNet(3), ...potion })),
    newPack('Two', { ...renamed, ...potion }),
  );
  const records = await recordsOf(packs);
  const [net, jar, otherNet, otherJar] = records;
  expect(records.map(({ checks }) => checks[0]?.effective)).toEqual([14, 14, 20, 20]);
  for (const [spell, made] of [
    [net, jar],
    [otherNet, otherJar],
  ]) {
    const link = spell!.id.replace('dresden-d6/', '');
    expect(made!.data).toMatchObject({ spell: link, effect: `A [net](${link}).` });
  }
  expect(
    ['weed-net', 'fuego', 'kelp-net'].map((slug) => recordAt(`dresden-d6/spells/${slug}`, records)),
  ).toEqual([undefined, undefined, undefined]);

  const before = newPack('Two', { 'dresden-d6/spells/weed-net.yaml': Object.values(kelpNet(5))[0]! });
  const [weedNet] = await recordsOf([arrived(packs, before, packs[1]!.id)]);
  expect(recordAt(weedNet!.id, records)).toBe(otherNet);
});

test('the second release’s packs keep their files, and their plain ids lead to the pack that showed them', async () => {
  const old = released2<{ packs: StoredPack[] }>('packs/indexed-db').packs;
  const rival = { id: 'rival', pack: newPack('Tuesdays', kelpNet(9)), revision: '1', isRemoved: true };
  const packs = migrated([...old, rival]);
  expect(packs.map(({ pack }) => pack)).toEqual([...old, rival].map(({ pack }) => pack));
  expect(migrated(packs)).toEqual(packs);

  const records = await recordsOf(withRemoved(packs, 'rival', false));
  expect(records.map(({ pack, name, formerIds }) => [pack, name, ...formerIds!].join(', '))).toEqual([
    `Tuesdays, Kelp Net, ${KELP}`,
    'Tuesdays, Net in a Jar, dresden-d6/potions/net-in-a-jar',
    'Harbor, Harbor Bolt, dresden-d6/spells/harbor-bolt',
    'Harbor, Old Knot, dresden-d6/spells/old-knot',
    'My pack, Gull Call, dresden-d6/spells/gull-call',
    'Tuesdays 2, Kelp Net',
  ]);
  expect(matchOf(packs, sent(released2('packs/tuesdays.pack')))).toMatchObject({ relation: 'same' });
});
