import followPacks from '../../../../../src/systems/dresden-d6/ui/follow-packs.ts';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { storageKey } from '../../../../../src/client/storage/keys.ts';
import { withoutMember } from '../../../../../src/client/storage/roster.ts';
import type { Pin, Wizard } from '../../../../../src/systems/dresden-d6/play/journal.ts';
import { withCaster, type TimeStep } from '../../../../../src/systems/dresden-d6/play/scene.ts';
import { freshCopy, holdingsOf } from '../../../../../src/systems/dresden-d6/play/wizard.ts';
import {
  addCaster,
  addToJournal,
  afterTimeStep,
  changeScene,
  journalStore,
  saveDesign,
  savePin,
  sceneMembers,
} from '../../../../../src/systems/dresden-d6/ui/journal/store.ts';
import { JOURNAL_NAME } from '../../../../../src/systems/dresden-d6/play/limits.ts';
import {
  afterCasting,
  holdable,
  journalOf,
  ruleset,
  statsOf,
  storedText,
  ursula,
} from '../../../../support/d6-journal.ts';

const stored = new Map<string, string>();
vi.stubGlobal('localStorage', {
  getItem: (key: string) => stored.get(key) ?? null,
  setItem: (key: string, text: string) => stored.set(key, text),
  length: 0,
});

const begin = (...wizards: Wizard[]) => {
  stored.clear();
  journalStore.refresh();
  stored.set(storageKey(JOURNAL_NAME), storedText(journalOf(...wizards)));
  journalStore.refresh();
};
const spells = () => holdingsOf(journalStore.current!.character, 'spells');
const save = (id: string, name: string, play = statsOf('fuego')) =>
  saveDesign({ id, name, link: `tools/designer?name=${encodeURIComponent(name)}`, play }, ruleset);

beforeEach(() => begin(ursula()));

test('two designs with one name are two, and a later copy replaces its own under any name', () => {
  save('a', 'Fire!');
  save('b', 'Fire!');
  expect(save('a', 'Fire?').text).toBe('Ursula: Fire? is updated.');
  expect(spells().map(({ name, ready }) => [name, ready])).toEqual([
    ['Fire?', 1],
    ['Fire!', 1],
  ]);
});

test('a design that is changed to a skill with no free slot stops being active', () => {
  save('a', 'Mine');
  expect(save('a', 'Mine', statsOf('quick-veil')).tone).toBe('warning');
  expect(spells()[0]!.ready).toBe(0);
});

const fireball = (id: string, difficulty: number) => ({
  id: `spells/${id}`,
  name: 'Fireball',
  play: { ...statsOf('earth-stomp'), bare: { difficulty, mojo: difficulty / 3 } },
});
const record = ({ id, name, play }: Pin) => ({
  id: `dresden-d6/${id}`,
  name,
  view: { dataset: { play: JSON.stringify(play) } },
});

test('no undo or redo brings back a figure that a pack has since changed', () => {
  const reverse = (direction: 'undo' | 'redo') =>
    journalStore.reverse(direction, journalStore.next(direction)!);
  const difficulties = () => spells().map(({ play }) => play.bare?.difficulty);
  addToJournal(fireball('fireball', 12), ruleset);
  addToJournal(holdable('focus-items/harrys-staff'), ruleset);
  savePin(fireball('fireball', 12), true);
  savePin(fireball('fireball', 12), false);
  journalStore.update('Delete', (now) => withoutMember(now, 'wizard-1'));
  followPacks([record(fireball('fireball', 18))]);
  reverse('undo');
  expect(difficulties()).toEqual([18]);
  reverse('undo');
  expect(journalStore.state.shared.pins).toMatchObject([{ play: { bare: { difficulty: 18 } } }]);
  reverse('undo');
  reverse('undo');
  expect([journalStore.current!.character.holdings.at(-1)!.name, difficulties()]).toEqual(['Fireball', [18]]);
  followPacks([record(fireball('fireball', 21))]);
  reverse('redo');
  expect(difficulties()).toEqual([21]);
});

test('a pack’s new figures are stored, and another pack’s namesake is left alone', () => {
  addToJournal(fireball('fireball-one', 12), ruleset);
  followPacks([fireball('fireball-one', 18), fireball('fireball-two', 33)].map(record));
  expect(spells().map(({ play }) => play.bare)).toEqual([{ difficulty: 18, mojo: 6 }]);
});

test('an export opens again after an item was redesigned to hold fewer charges than were spent', () => {
  begin(ursula({ holdings: [{ ...holdable('enchanted-items/harrys-force-ring'), ready: 1, spent: 3 }] }));
  const file = journalStore.exportText();
  stored.clear();
  expect(journalStore.importText(file).arrivals.map(({ outcome }) => outcome)).toEqual(['added']);
});

describe('in a scene', () => {
  const shielded = (name: string) => afterCasting(ursula({ name }), statsOf('rifflitum'));
  const secondsLeft = () => journalStore.state.members.map(({ character }) => character.running?.[0]?.left);
  const round = () => journalStore.state.shared.scene?.round;
  const pass = (id: string, unit: TimeStep = 'rounds') =>
    journalStore.update('Time', (now) => afterTimeStep(now, id, unit, ruleset));

  function stage(foe: Wizard) {
    begin(shielded('Friend'), foe, shielded('Bystander'));
    const [one, other] = journalStore.state.members;
    journalStore.update('Scene', (now) =>
      changeScene(now, (scene) => withCaster(withCaster(scene, one!.uid, false), other!.uid, true)),
    );
  }

  test('one round passes for all who are in it, and one Undo takes it back', () => {
    stage(shielded('Foe'));
    pass('wizard-2');
    expect([round(), secondsLeft()]).toEqual([2, [30, 30, 60]]);
    journalStore.reverse('undo', journalStore.next('undo')!);
    expect([round(), secondsLeft()]).toEqual([1, [60, 60, 60]]);
    pass('wizard-3');
    expect([round(), secondsLeft()]).toEqual([1, [60, 60, 30]]);
  });

  test('a minute is two rounds, and after an hour the count starts again', () => {
    stage(shielded('Foe'));
    pass('wizard-1', 'minutes');
    expect(round()).toBe(3);
    pass('wizard-1', 'hours');
    expect(round()).toBe(1);
  });

  test('the round waits for a veil’s Concentration, names its caster, and moves for nobody', () => {
    stage(afterCasting(ursula({ name: 'Molly' }), statsOf('quick-veil')));
    pass('wizard-1');
    expect(() => pass('wizard-1')).toThrow('Molly must first roll Concentration');
    expect([round(), secondsLeft()]).toEqual([2, [30, 0, 60]]);
  });

  test('three of one foe are three wizards, numbered, and a copy starts unhurt', () => {
    const thug = { ...shielded('Thug'), wounds: 2 };
    stage(thug);
    for (const id of ['second', 'third'])
      journalStore.update('Add', (now) =>
        addCaster(now, id, freshCopy(sceneMembers(now).at(-1)!.character), true),
      );
    const foes = sceneMembers(journalStore.state).filter(({ isFoe }) => isFoe);
    expect(
      foes.map(({ character }) => [
        character.name,
        character.mojo,
        character.wounds,
        character.running?.length,
      ]),
    ).toEqual([
      ['Thug', 7, 2, 1],
      ['Thug 2', 14, 0, 0],
      ['Thug 3', 14, 0, 0],
    ]);
  });

  test('the casters keep their sides through a backup', () => {
    stage(shielded('Foe'));
    const file = journalStore.exportText();
    stored.clear();
    journalStore.importText(file);
    const sides = sceneMembers(journalStore.state).map(({ character, isFoe }) => [character.name, isFoe]);
    expect(sides).toEqual([
      ['Friend', false],
      ['Foe', true],
    ]);
  });
});
