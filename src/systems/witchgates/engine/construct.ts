import { sumOf, type Derivation, type Step } from '../../../model/derivation.ts';
import { type CitedDiagnostic, errorAt, warningAt } from '../../../model/diagnostic.ts';
import { fold } from '../../../model/text/fold.ts';
import { counted } from '../../../model/text/wording.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import type { Ruleset, TierRow } from '../charts.ts';
import type { Construct } from '../schemas.ts';
import { raised } from './potential.ts';

type Body = Pick<Construct, 'physical-health' | 'stress' | 'defining-skill' | 'skills'>;
type Making = Pick<Construct, 'glances' | 'purchases'>;
type Control = Pick<Construct, 'control' | 'mind'>;
export type Build = Body & Making & Control;

export function tierOf(glances: number, { charts }: Ruleset): TierRow {
  const tier = Object.values(charts['construct-tiers']).findLast((row) => glances >= row.least);
  if (!tier) throw new Error(`No tier of construct covers ${glances} Dice/Glances.`);
  return tier;
}

export function definingLevel(build: Pick<Build, 'glances' | 'defining-skill'>, ruleset: Ruleset): number {
  return Math.max(build['defining-skill'].level ?? 0, tierOf(build.glances, ruleset).skill);
}

export function creationPoints({ glances, purchases }: Making, ruleset: Ruleset): Derivation {
  const tier = tierOf(glances, ruleset);
  const base = { label: `${tier.label} construct`, value: tier.points, rule: tier.link, ruling: 'W2' };
  return raised(base, 'creation-points', purchases, ruleset);
}

export function pointsSpent(build: Build, ruleset: Ruleset): Derivation {
  const cost = (id: string): number => rowIn(ruleset.charts['creation-points'], id).cost;
  const step = (id: string, label: string, times: number): Step => ({
    label,
    value: times * cost(id),
    rule: `tables/creation-points#${id}`,
  });
  const [free, level] = [tierOf(build.glances, ruleset).skill, definingLevel(build, ruleset)];
  const steps = [
    step('physical-health', `${build['physical-health']} Physical Health`, build['physical-health']),
    step('stress', `${build.stress} Stress`, build.stress),
    step('skill-level', `${build['defining-skill'].name} from ${free} to ${level}`, level - free),
    ...build.skills.map((skill) => ({
      label: `${skill.name} at ${skill.level}`,
      value: cost('new-skill') + (skill.level - 1) * cost('skill-level'),
      rule: 'tables/creation-points#new-skill',
      ruling: 'W7',
    })),
  ];
  return sumOf(steps.filter(({ value }) => value > 0));
}

/** What the next tier would bring, where one more Dice/Glance reaches it. */
export function nextTierGain(glances: number, ruleset: Ruleset): string | undefined {
  const [tier, next] = [tierOf(glances, ruleset), tierOf(glances + 1, ruleset)];
  if (next === tier) return undefined;
  const gain = (key: 'points' | 'skill'): number => next[key] - tier[key];
  return `One more Dice/Glance makes it ${next.label}: ${gain('points')} more creation points, ${counted(gain('skill'), 'free skill level')} and a skill cap of ${next.cap}.`;
}

export function conductOf({ control, mind }: Control): { label: string; text: string } {
  if (mind === 'none') {
    return control
      ? { label: 'Puppet', text: 'The caster commands its every action.' }
      : { label: 'Inert', text: 'It cannot act for itself, and nobody can command it.' };
  }
  return control
    ? { label: 'Acts alone', text: 'It runs its own body, and the caster can take control.' }
    : { label: 'Takes no orders', text: `It follows its own ${mind === 'drive' ? 'drive' : 'mind'}.` };
}

function skillDiagnostics(build: Build, ruleset: Ruleset): CitedDiagnostic[] {
  const { label, cap, skill: free } = tierOf(build.glances, ruleset);
  const skills = [build['defining-skill'], ...build.skills];
  const rule = 'rules/constructs#skills';
  return skills.flatMap(({ name, level = free }, index): CitedDiagnostic[] => {
    const path = index === 0 ? ['defining-skill'] : ['skills', index - 1];
    if (skills.slice(0, index).some((earlier) => fold(earlier.name) === fold(name))) {
      const hint = 'List it once, at its full level.';
      return [{ ...errorAt(path, 'skill-repeated', `${name} is listed twice.`, hint), rule }];
    }
    if (index === 0 && level < free) {
      const message = `A ${label} construct gets ${name} at level ${free} for nothing, and this one lists ${level}.`;
      const error = errorAt(path, 'skill-below-free-level', message, `Raise it to ${free}.`);
      return [{ ...error, expected: free, actual: level, rule }];
    }
    if (level <= cap) return [];
    const message = `${name} is at level ${level}, over a ${label} construct’s cap of ${cap}.`;
    const error = errorAt(path, 'skill-over-cap', message, `Lower it to ${cap}.`);
    return [{ ...error, expected: cap, actual: level, rule }];
  });
}

export function buildFindings(build: Build, ruleset: Ruleset): CitedDiagnostic[] {
  const diagnostics = skillDiagnostics(build, ruleset);
  const [spent, budget] = [pointsSpent(build, ruleset).total, creationPoints(build, ruleset).total];
  if (spent > budget) {
    const message = `Its health and skills cost ${spent} creation points, and it has ${budget}.`;
    const hint = `Give up boxes or skill levels worth ${spent - budget}, or buy creation points with Spell Potential.`;
    const error = errorAt(['glances'], 'creation-points-overspent', message, hint);
    diagnostics.unshift({
      ...error,
      expected: spent,
      actual: budget,
      rule: 'rules/constructs#creation-points',
    });
  }
  if (build['physical-health'] === 0) {
    const message = 'It has no Physical Health: a construct starts with none.';
    const hint = 'Spend a creation point on a box.';
    const warning = warningAt(['physical-health'], 'no-physical-health', message, hint);
    diagnostics.push({ ...warning, rule: 'rules/constructs#health', ruling: 'W7' });
  }
  if (!build.control && build.mind === 'none') {
    const message = 'With no Control component, no drive and no sentience, nothing can make it act.';
    const warning = warningAt(['control'], 'construct-inert', message, 'Give it one of the three.');
    diagnostics.push({ ...warning, rule: 'rules/constructs#control', ruling: 'W10' });
  }
  return diagnostics;
}
