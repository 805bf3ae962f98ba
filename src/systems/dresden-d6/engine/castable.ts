/** "Make it castable": the smallest changes that bring a spell within a caster's reach. */
import { sum } from '../../../model/derivation.ts';
import { reductionsFor, type Change, type Reduction, type Resources } from './reductions.ts';
import { mojoCost, type PriceContext } from './price.ts';
import { spellDifficulty } from './spell-difficulty.ts';
import type { Spell } from './spell.ts';

export interface Goal {
  mojo: number;
  /** Added to every difficulty, as for a caster who lacks the skill. */
  surcharge?: number;
  /** The chance wanted, from 0 to 1, and the caster's chance at any difficulty. */
  chance: number;
  chanceAt(difficulty: number): number;
}

export interface Plan<Cast> {
  changes: string[];
  /** How many dice, rounds and the like the spell gives up. */
  loss: number;
  spell: Cast;
  difficulty: number;
}

/** The plans for a caster who is known only by their Mojo and their chance at each difficulty. */
export function castablePlans<Cast extends Spell>(
  spell: Cast,
  goal: Goal,
  resources: Resources,
  context: PriceContext,
  most: number,
): Plan<Cast>[] {
  function isWithin(cast: Cast): boolean {
    const difficulty = spellDifficulty(cast, context).total + (goal.surcharge ?? 0);
    return (
      mojoCost(difficulty, context.tables).total <= goal.mojo && goal.chanceAt(difficulty) >= goal.chance
    );
  }
  return plansThat(isWithin, spell, resources, context, most);
}

/**
 * Plans that will do, and would not with any one change dropped or eased. Those with the fewest
 * changes come first; among them, those that weaken the spell least, and then those that overshoot least.
 */
export function plansThat<Cast extends Spell>(
  willDo: (spell: Cast) => boolean,
  spell: Cast,
  resources: Resources,
  context: PriceContext,
  most: number,
): Plan<Cast>[] {
  const applied = (changes: Change[]): Cast =>
    changes.reduce((cast, { fields }) => ({ ...cast, ...fields(cast) }), spell);
  const works = (changes: Change[]): boolean => willDo(applied(changes));

  if (willDo(spell)) return [];
  const all = reductionsFor(spell, resources, context.tables);
  if (!works(utmost(all))) return [];

  const plans: Plan<Cast>[] = [];
  for (let size = 1; size <= all.length && plans.length < most; size += 1) {
    for (const reductions of choices(all, size)) {
      const changes = mildest(reductions, works);
      if (!changes) continue;
      const cast = applied(changes);
      plans.push({
        changes: changes.map(({ label }) => label).reverse(),
        loss: sum(changes.map(({ loss = 0 }) => loss)),
        spell: cast,
        difficulty: spellDifficulty(cast, context).total,
      });
    }
  }
  return plans
    .sort((a, b) => a.changes.length - b.changes.length || a.loss - b.loss || b.difficulty - a.difficulty)
    .slice(0, most);
}

const utmost = (reductions: Reduction[]): Change[] => reductions.flatMap((changes) => changes.slice(-1));

/** The mildest changes that work, sparing the earlier reductions first; nothing if one of them is not needed. */
function mildest(reductions: Reduction[], works: (changes: Change[]) => boolean): Change[] | undefined {
  let changes = utmost(reductions);
  if (!works(changes)) return undefined;
  for (const [at, reduction] of reductions.entries()) {
    let [low, high] = [0, reduction.length - 1];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      const tried = changes.with(at, reduction[middle] as Change);
      if (works(tried)) [high, changes] = [middle, tried];
      else low = middle + 1;
    }
  }
  return changes.some((_, at) => works(changes.toSpliced(at, 1))) ? undefined : changes;
}

function* choices<Item>(items: Item[], size: number): Generator<Item[]> {
  if (size === 0) yield [];
  else {
    for (const [at, item] of items.entries()) {
      for (const rest of choices(items.slice(at + 1), size - 1)) yield [item, ...rest];
    }
  }
}
