/** Each source of power against a model written from the rulebook, with its numbers as printed. */
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ReadError, tryRead } from '../../../../src/model/fields/read-error.ts';
import { SOURCES } from '../../../../src/systems/scion-sorcery/engine/ratings.ts';
import { cast } from '../../../../src/systems/scion-sorcery/play/casting.ts';
import {
  appease,
  settleComplication,
  compelPatron,
  sacrifice,
  settleDeed,
  gainMomentum,
  tradeMomentum,
  violate,
  loseTalisman,
  regainTalisman,
} from '../../../../src/systems/scion-sorcery/play/sources-of-power.ts';
import { spendablePoints, afterMove, type Move } from '../../../../src/systems/scion-sorcery/play/move.ts';
import {
  savedSorcererSchema,
  withSource,
  type Sheet,
  type Sorcerer,
} from '../../../../src/systems/scion-sorcery/play/sorcerer.ts';
import { newScene, newSession } from '../../../../src/systems/scion-sorcery/play/time.ts';
import { ruleset, seat, spell } from './table.ts';

const LEGEND = 5;
const START = {
  points: LEGEND,
  hubris: 0,
  momentum: 0,
  nemeses: 0,
  hampered: false,
  unsettled: false,
  sessionUse: false,
  sceneUse: false,
  deed: false,
  owes: false,
  lost: false,
};
type Model = typeof START;

/** The move, and what it does to the model: false if it is refused. */
type Turn = (model: Model, source: Sheet['source']) => [Move, Partial<Model> | false];

const gained = ({ points }: Model, gain: number) => Math.max(0, Math.min(LEGEND, points + gain));
const missed = (model: Model) => ({ points: gained(model, -1), deed: false, owes: true });

const casting = fc
  .tuple(fc.constantFrom(0, 1, 1, 2), fc.nat(2))
  .map(([cost, hits]): Turn => (model, source) => {
    const dice = source === 'invocation' ? model.hubris + Math.sign(cost) : 0;
    const struck = Math.min(hits, dice);
    const faces = Array.from({ length: dice }, (_, index) => (index < struck ? 8 : 7));
    return [
      cast(spell(cost), faces),
      !model.unsettled &&
        cost <= (model.lost ? 0 : model.points) && {
          points: model.points - cost,
          hubris: dice - struck,
          nemeses: model.nemeses + Number(struck > 0 && (dice === 5 || dice === 6)),
          unsettled: model.hampered,
          hampered: model.hampered || (struck > 0 && dice <= 2),
        },
    ];
  });

const TIME: Turn[] = [
  (model) => [newScene, !model.unsettled && { hampered: false, sceneUse: false }],
  (model, source) => [
    newSession,
    !model.unsettled && {
      hampered: false,
      sceneUse: false,
      sessionUse: false,
      ...(source === 'invocation' || source === 'talisman'
        ? { points: LEGEND }
        : model.deed && missed(model)),
    },
  ],
];

const OWN: Record<Sheet['source'], Turn[]> = {
  invocation: [
    (model) => [appease, !model.sessionUse && { sessionUse: true, hubris: Math.max(0, model.hubris - 2) }],
    (model) => [settleComplication(true), model.unsettled && { unsettled: false }],
    (model) => [settleComplication(false), model.unsettled && { unsettled: false, hubris: model.hubris + 1 }],
  ],
  patronage: [
    (model) => [
      compelPatron,
      !model.sessionUse && !model.owes && { sessionUse: true, deed: true, points: gained(model, 1) },
    ],
    (model) => [settleDeed(true), model.deed && { deed: false }],
    (model) => [settleDeed(false), model.deed && missed(model)],
    (model) => [sacrifice(1), { owes: false, points: gained(model, 1) }],
  ],
  prohibition: [
    (model) => [gainMomentum, { momentum: model.momentum + 1 }],
    (model) => [
      tradeMomentum,
      !model.sceneUse &&
        model.momentum > 0 && { sceneUse: true, momentum: model.momentum - 1, points: gained(model, 1) },
    ],
    () => [violate('Obeah'), { points: 0 }],
  ],
  talisman: [
    (model) => [loseTalisman, !model.lost && { lost: true }],
    (model) => [regainTalisman, model.lost && { lost: false }],
  ],
};

test.each(SOURCES)(
  'any run of play by %s follows the rulebook, through reloads and switches of source',
  async (source) => {
    const turns = fc.array(fc.oneof(casting, fc.constantFrom(...TIME, ...OWN[source])), {
      maxLength: 40,
      size: 'max',
    });
    const property = fc.property(turns, fc.nat(6), fc.constantFrom(...SOURCES), (run, hubris, other) => {
      let model = { ...START, hubris: source === 'invocation' ? hubris : 0 };
      let sorcerer: Sorcerer = savedSorcererSchema.parse(seat({ source }, { hubris: model.hubris }));
      for (const turn of run) {
        const [move, change] = turn(model, source);
        const outcome = tryRead(() => afterMove(sorcerer, move, ruleset));
        expect(outcome instanceof ReadError).toBe(change === false);
        model = { ...model, ...change };
        const stored = JSON.stringify(withSource(outcome instanceof ReadError ? sorcerer : outcome, other));
        sorcerer = withSource(savedSorcererSchema.parse(JSON.parse(stored)), source);
        const { play, sheet } = sorcerer;
        expect([
          spendablePoints(sorcerer, ruleset),
          play.hubris,
          play.momentum,
          sheet.fatebindings ?? [],
        ]).toEqual([
          model.lost ? 0 : model.points,
          model.hubris,
          model.momentum,
          Array(model.nemeses).fill('Nemesis (strength 3)'),
        ]);
      }
    });
    await fc.assert(property, { seed: 12, numRuns: 60 });
  },
);
