import { stringify } from 'yaml';
import { buyOf } from '../../engine/potential.ts';
import type { Design } from './design.ts';

function constructFields(design: Design): object {
  const { glances, stress, skills, control, mind, 'defining-skill': defining } = design;
  return {
    glances,
    'physical-health': design['physical-health'],
    stress,
    'defining-skill': `${defining.name} ${defining.level}`,
    skills: skills.length > 0 ? skills.map(({ name, level }) => `${name} ${level}`) : undefined,
    control,
    mind,
  };
}

/** A settled design as a file of its kind. */
export function designYaml(design: Design): string {
  const { name, potential, purchases, harms, enchantment } = design;
  return stringify({
    name,
    effect: design.effect.trim() || undefined,
    potential,
    purchases:
      purchases.length > 0 ? purchases.map((each) => ({ ...each, buy: buyOf(each.buy).label })) : undefined,
    'damage-type': design['damage-type'],
    harms,
    'caster-strength': design['caster-strength'],
    'base-avoid-dc': design['base-avoid-dc'],
    ...(design.kind === 'constructs' && constructFields(design)),
    enchantment,
    anchor: design.anchor || undefined,
    'anchor-material': design['anchor-material'],
    influence: design.influence || undefined,
  });
}
