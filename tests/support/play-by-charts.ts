/** For each system: what its tools ask of the engines, on every row that a Ruleset has. */
import { castablePlans, MEANS } from '../../src/systems/dresden-d6/engine/castable.ts';
import { sharedDuration } from '../../src/systems/dresden-d6/engine/items.ts';
import { formatTerm, usualTerm } from '../../src/systems/dresden-d6/notation/term.ts';
import { attemptOf } from '../../src/systems/dresden-d6/play/attempt.ts';
import { hex } from '../../src/systems/dresden-d6/play/casting.ts';
import { askForDice } from '../../src/systems/dresden-d6/play/recovery.ts';
import { allSlots } from '../../src/systems/dresden-d6/play/slots.ts';
import { QUESTIONS } from '../../src/systems/dresden-fate/ui/answers/questions.ts';
import { hubrisRow, rowResult, streakOdds } from '../../src/systems/scion-sorcery/engine/hubris.ts';
import { minimumRelic, prohibitionsOwed } from '../../src/systems/scion-sorcery/engine/ratings.ts';
import { blankSorcerer, savedSorcererSchema } from '../../src/systems/scion-sorcery/play/sorcerer.ts';
import { DECK } from '../../src/systems/spellchamy/engine/cards.ts';
import { castingChances, daysToRecover, MISHAP_CHARTS } from '../../src/systems/spellchamy/engine/casting.ts';
import { CATEGORIES, slotDemand } from '../../src/systems/spellchamy/engine/components.ts';
import { qualifyingKeeps } from '../../src/systems/spellchamy/engine/hands.ts';
import { research } from '../../src/systems/spellchamy/engine/research.ts';
import { blankCaster, casterSchema } from '../../src/systems/spellchamy/play/caster.ts';
import { blankNotes, notesSchema } from '../../src/systems/spellchamy/play/notes.ts';
import { nextTierGain } from '../../src/systems/witchgates/engine/construct.ts';
import { BLANK_DESIGN, designerOf } from '../../src/systems/witchgates/play/design.ts';
import { holdable, ursula } from './d6-journal.ts';
import { designed } from './designs.ts';
import * as recovery from '../../src/systems/dresden-d6/play/recovery.ts';

/** By chart: the field of a spell or item that names its rows. */
const D6_FIELDS = {
  effects: 'shape',
  shields: 'shield',
  rituals: 'ritual',
  range: 'range',
  proximity: 'range',
  veils: 'shape',
  'symbolic-links': 'symbolic-links',
  relationship: 'relationship',
  'divination-knowledge': 'divination',
  'divination-sensing': 'divination',
  enchantments: 'enchantment',
  objects: 'object',
  scale: 'scale',
  elements: 'elements',
  complexity: 'complexity',
  'enchanted-crafting': 'access',
};

function dresdenD6(ruleset, compile, chart) {
  const rows = (id) => Object.values<any>(ruleset.charts[id]);
  const field = D6_FIELDS[chart];
  const designs = (field ? rows(chart) : []).map((row) => {
    const fields = {
      dice: '4D',
      [field]: formatTerm(usualTerm(row)),
      veil: chart === 'veils' ? 'yes' : undefined,
    };
    const isItem = field === 'complexity' || field === 'access';
    return isItem
      ? compile('enchanted-items', { complexity: '9', ...fields })
      : compile('spells', { skill: 'Divination', ...fields });
  });
  const wizard = ursula({ pool: 1e9, mojo: 1e9 - 5, elements: [] });
  const spell = { dice: { dice: 9, pips: 0 }, duration: { unit: 'minutes', count: 3 } } as const;
  const goal = { mojo: 99, chance: 1, chanceAt: (difficulty) => Number(difficulty <= 30) };
  return [
    designs,
    castablePlans(spell, goal, { means: MEANS.map(({ id }) => id), helpers: 3 }, { tables: ruleset }, 2),
    sharedDuration(spell.duration, 2, ruleset),
    attemptOf(wizard, holdable('spells/fuego').play as never, ruleset),
    allSlots(wizard, ruleset),
    askForDice(wizard, ruleset).text,
    [
      recovery.usualPool(ruleset),
      recovery.restGives(wizard, undefined, ruleset),
      recovery.leySources(ruleset),
    ],
    rows('hexing').map(({ id }) => hex(wizard, id, ruleset).text),
    rows('creature-mojo').map(({ mojo }) => recovery.rollCreature(mojo, () => 0)),
    recovery
      .drawMethods(ruleset)
      .map(
        ({ id }) =>
          recovery.drawMojo(wizard, { method: id, theirs: 7, sources: 2, gmPercent: 10 }, ruleset).text,
      ),
  ];
}

export const PLAY = {
  'dresden-d6': dresdenD6,
  'dresden-fate': (ruleset) => QUESTIONS.map((question) => question.answer(question.initial, ruleset, [])),
  'scion-sorcery': (ruleset) => [
    savedSorcererSchema.parse(blankSorcerer(ruleset)),
    [1, 2, 5, 10, 11, 50].map((dice) => rowResult(hubrisRow(dice, ruleset))),
    streakOdds(5, ruleset.charts['target-numbers'].usual.target, ruleset),
    [1, 12].map((legend) => [minimumRelic(legend, ruleset), prohibitionsOwed(legend, ruleset)]),
  ],
  spellchamy: (ruleset) => [
    casterSchema.parse(blankCaster(ruleset)),
    notesSchema(ruleset).parse(blankNotes(ruleset)),
    research({ ...blankNotes(ruleset).attempt, dice: [17], helped: 1, hindered: 1, versions: 1 }, ruleset),
    DECK.map((card, at) =>
      slotDemand({ card, category: CATEGORIES[at % CATEGORIES.length]!.id, cut: 'spades' }, ruleset),
    ),
    qualifyingKeeps(DECK.slice(-6), 'pair', ruleset),
    MISHAP_CHARTS.map((chart) => castingChances(12, chart, ruleset)),
    daysToRecover(4, ruleset),
  ],
  witchgates: (ruleset) =>
    [...Object.keys(ruleset.charts.anchors), 'wood'].map((material, glances) => [
      nextTierGain(glances, ruleset),
      designed(
        designerOf({ ...BLANK_DESIGN, kind: 'constructs' }),
        {
          ...BLANK_DESIGN,
          name: 'Mine',
          kind: 'constructs',
          glances,
          enchantment: 'stored',
          'anchor-material': material,
        },
        ruleset,
      ).figures,
    ]),
};
