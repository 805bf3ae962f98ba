/** Changing a spell as it is cast: a longer duration, a ritual, or whatever the GM adds. */
import { sumOf, type Derivation, type Step } from '../../../model/derivation.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import type { PricedRow, Ruleset } from '../charts.ts';
import { secondsIn } from '../engine/duration.ts';
import { mojoShare } from '../engine/mojo-share.ts';
import { atLeast, priceOf, riteLines, rowStep } from '../engine/price.ts';
import { changedDifficulty, spellDifficulty } from '../engine/spell-difficulty.ts';
import type { SkillId } from '../notation/dice-and-skills.ts';
import { LONGEST_COUNT, TIME_UNITS, type Duration } from '../notation/duration.ts';
import { rowName, type Term } from '../notation/term.ts';
import { attemptOf, NO_FOCUS, type Attempt, type Circumstances, type SpellStats } from './attempt.ts';
import type { Wizard } from './journal.ts';
import { LIMITS } from './limits.ts';

export interface Changes {
  duration?: Duration;
  /** Rites and symbolic links beyond the spell's own. A rite's size counts only those who join it. */
  ritual?: Term[];
  'symbolic-links'?: string[];
  addedDifficulty?: number;
}

/** A spell as it is about to be cast, with the sum of its difficulty if that is not the listed one. */
export interface CastPlan {
  stats: SpellStats;
  attempt?: Attempt;
  working?: Derivation;
}

/** An altar is either simple or complex. */
const isSameRite = (one: Term, other: Term): boolean =>
  one.id === other.id || [one, other].every(({ id }) => id.endsWith('-altar'));

export function secondsOf(duration: Duration | undefined, ruleset: Ruleset): number {
  return duration && 'count' in duration ? duration.count * secondsIn(duration.unit, ruleset) : 0;
}

/** For each unit, the shortest duration that outlasts the spell's own. A cantrip buys nothing from the charts. */
export function longerDurations(spell: SpellStats, { ritual = [] }: Changes, ruleset: Ruleset): Duration[] {
  const { duration, cantrip, quickVeil } = spell;
  if (cantrip || duration?.unit === 'permanent') return [];
  // Only whole days are sure to reach past the next sunrise.
  const spans = (duration?.unit === 'sunrise' ? (['days'] as const) : TIME_UNITS).map((unit) => ({
    unit,
    count: Math.floor(secondsOf(duration, ruleset) / secondsIn(unit, ruleset)) + 1,
  }));
  return [
    ...spans.filter(({ count }) => count <= LONGEST_COUNT),
    ...(quickVeil && ritual.length > 0 ? [{ unit: 'sunrise' } as const] : []),
    { unit: 'permanent' },
  ];
}

/** The rows that can still lower a spell's difficulty. Each counts once, though more people may join a rite. */
export function ritualChoices(
  spell: SpellStats,
  { charts }: Ruleset,
): Record<'rites' | 'links', PricedRow[]> {
  if (spell.cantrip) return { rites: [], links: [] };
  const isUsed = (row: PricedRow): boolean => spell.ritual?.some((own) => isSameRite(own, row)) ?? false;
  return {
    rites: Object.values(charts.rituals).filter((row) => row.each !== undefined || !isUsed(row)),
    links: Object.values(charts['symbolic-links']).filter(({ id }) => !spell.links?.includes(id)),
  };
}

/** Those who join one of the spell's own rites count towards the same cap. */
function riteSteps(rite: Term, spell: SpellStats, ruleset: Ruleset): Step[] {
  const own = spell.ritual?.find(({ id }) => id === rite.id);
  if (!own) return priceOf(riteLines(rite, 0, ruleset)).steps;
  const price = (size: number): number => priceOf(riteLines({ ...rite, size }, 0, ruleset)).total;
  const [before, joining] = [own.size ?? 1, rite.size ?? 1];
  const step = rowStep(rowIn(ruleset.charts.rituals, rite.id), `${joining} more for the ${rowName(rite.id)}`);
  return [{ ...step, value: price(before + joining) - price(before) }];
}

/** Leaves out what the spell cannot take, such as a duration that is no longer than its own. */
export function allowedChanges(spell: SpellStats, changes: Changes, ruleset: Ruleset): Changes {
  const { rites, links } = ritualChoices(spell, ruleset);
  const ritual = changes.ritual?.filter(
    (rite, at, all) =>
      rites.some(({ id }) => id === rite.id) && all.findLastIndex((each) => isSameRite(each, rite)) === at,
  );
  const least = longerDurations(spell, { ritual }, ruleset).find(
    ({ unit }) => unit === changes.duration?.unit,
  );
  const isLonger = least && secondsOf(changes.duration, ruleset) >= secondsOf(least, ruleset);
  return {
    ritual,
    'symbolic-links': changes['symbolic-links']?.filter((link) => links.some(({ id }) => id === link)),
    duration: isLonger ? changes.duration : undefined,
    addedDifficulty: changes.addedDifficulty,
  };
}

/** The new duration replaces the old (E19), and the minimum comes last. Nothing if the spell is cast as written. */
function changedSum(
  listed: number,
  spell: SpellStats,
  changes: Changes,
  ruleset: Ruleset,
): Derivation | undefined {
  const { duration, ritual = [], 'symbolic-links': links = [], addedDifficulty } = changes;
  const { charts } = ruleset;
  const added = [
    ...(addedDifficulty
      ? [{ label: 'added by the GM', value: addedDifficulty, rule: 'rules/changing-a-spell' }]
      : []),
    ...links.map((id) => rowStep(rowIn(charts['symbolic-links'], id), `link (${rowName(id)})`)),
    ...ritual.flatMap((rite) => riteSteps(rite, spell, ruleset)),
  ];
  if (!duration && added.length === 0) return undefined;
  const least = Math.min(
    listed,
    spell.cantrip ? charts['spell-base'].cantrip.least : (spell.minimum ?? -Infinity),
  );
  // Lasting until sunrise was free, so it leaves no price to take off.
  const from =
    spell.duration?.unit === 'sunrise' && charts.duration.sunrise.value === 0 ? undefined : spell.duration;
  const minimum = { label: 'raised to this spell’s own minimum', value: least };
  return spell.cantrip
    ? atLeast(priceOf([{ label: 'agreed difficulty', value: listed }, ...added]), minimum)
    : changedDifficulty(listed, { duration, from, added, minimum }, ruleset);
}

export function planCast(
  wizard: Wizard,
  spell: SpellStats,
  wanted: Changes & Circumstances,
  ruleset: Ruleset,
): CastPlan {
  const changes = allowedChanges(spell, wanted, ruleset);
  const asWritten = attemptOf(wizard, spell, ruleset, wanted);
  const listed = asWritten?.focus === NO_FOCUS ? 'bare' : 'focused';
  const changed = spell[listed] && changedSum(spell[listed].difficulty, spell, changes, ruleset);
  if (!asWritten || !changed) return { stats: spell, attempt: asWritten };

  const { duration = spell.duration, ritual = [] } = changes;
  const stats = {
    ...spell,
    duration,
    // A veil that is cast as a ritual needs no upkeep (E15).
    quickVeil: spell.quickVeil && ritual.length === 0,
    [listed]: { difficulty: changed.total, mojo: spell.cantrip ? 0 : mojoShare(changed.total, ruleset) },
  };
  const attempt = attemptOf(wizard, stats, ruleset, wanted);
  const penalties = asWritten.remarks.flatMap(({ text, difficulty, rule, ruling }) =>
    difficulty ? { label: text, value: difficulty, rule, ruling } : [],
  );
  return {
    stats,
    attempt: attempt && { ...attempt, house: asWritten.house && {} },
    working: sumOf([...changed.steps, ...penalties]),
  };
}

/** A spell made up on the spot. With no `difficulty` from the GM, it takes the one that the charts give its dice. */
export interface Idea {
  skill: SkillId;
  element: string;
  dice: number;
  cantrip: boolean;
  difficulty?: number;
}

/** The difficulties that an improvised spell may have, and the one that it starts from. */
export function ideaDifficulties(
  { dice, cantrip }: Idea,
  ruleset: Ruleset,
): Record<'min' | 'max' | 'usual', number> {
  const { floor, cantrip: row } = ruleset.charts['spell-base'];
  if (cantrip) return { min: row.least, max: row.most, usual: row.least };
  const { total } = spellDifficulty({ dice: { dice, pips: 0 } }, { tables: ruleset });
  return { min: floor.value, max: LIMITS.count, usual: total };
}

export function improvised(idea: Idea, ruleset: Ruleset): SpellStats {
  const { skill, element, dice, cantrip } = idea;
  const { min, max, usual } = ideaDifficulties(idea, ruleset);
  const difficulty = Math.min(max, Math.max(min, idea.difficulty ?? usual));
  return {
    kind: 'spells',
    skill,
    elements: element ? [[element]] : [],
    bare: { difficulty, mojo: cantrip ? 0 : mojoShare(difficulty, ruleset) },
    ...(cantrip ? { cantrip } : dice > 0 && { effect: { dice, pips: 0 }, aimed: true }),
  };
}
