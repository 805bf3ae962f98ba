import { counted } from '../../../model/text/wording.ts';
import type { Ruleset } from '../charts.ts';
import { withinLimits, type Answer, type Limit, type Reason } from './answer.ts';

const SCOPES = {
  thaumaturgy: 'With Thaumaturgy, the effect must be a spell that you could cast.',
  ritual: 'With Ritual, the effect must lie within your theme. There is no Ritual: Crafting.',
  evocation: 'With only Evocation or Channeling, the effect must be one of your evocations.',
};

export interface Enchantment {
  power: keyof typeof SCOPES;
  castable: boolean;
  reactive: boolean;
  /** The rest concern a reactive item. */
  triggerSet: boolean;
  personal: boolean;
  extended: boolean;
}

export function craftable(item: Enchantment, { charts }: Ruleset): Answer {
  const rule = 'house-rules/reactive-items';
  const charges = counted(charts.figures['reactive-item'].value, 'charge');
  const reactive: Limit[] = [
    { broken: !item.triggerSet, text: 'Its trigger must be fixed when it is made.', rule },
    { broken: !item.personal, text: 'It guards one person, never a zone.', rule },
    { broken: item.extended, text: `It meets one attack for ${charges}, and cannot be extended.`, rule },
  ];
  const scope = {
    broken: !item.castable,
    text: SCOPES[item.power],
    rule: 'house-rules/craft-only-what-you-can-cast',
  };
  const limits = item.reactive ? [scope, ...reactive] : [scope];
  return withinLimits(limits, 'Yes: you can craft it.', 'No: you cannot craft it.');
}

export function conjurable({ rating, real }: { rating: number; real: number }): Answer {
  const text = `The real thing rates ${real}, and a conjured one can rate no higher.`;
  const limit = { broken: rating > real, text, rule: 'house-rules/conjured-weapons-and-armor' };
  return withinLimits([limit], `Yes: it can rate ${rating}.`, `No: it cannot rate ${rating}.`);
}

export interface PotionUse {
  /** Potions that are still at work in the drinker. */
  active: number;
  frequency: number;
  /** Drinks wanted from this recipe, by one person or several. */
  uses: number;
  pastStrengthLimit: boolean;
}

export function drinkPotion(
  { active, frequency, uses, pastStrengthLimit }: PotionUse,
  { charts }: Ruleset,
): Answer {
  const rule = 'house-rules/frequency-and-potions';
  const safe = charts.figures.potions.value;
  const steps = frequency * charts.figures.frequency.value;
  const mixed = active >= safe;
  const reasons: (Reason | false)[] = [
    {
      text: mixed
        ? 'Another potion is still at work. The aspect can be tagged to weaken the potions, among other things.'
        : 'No other potion is at work.',
      rule: 'house-rules/mixing-potions',
    },
    frequency > 0 && {
      text: `Frequency +${frequency} makes it last ${counted(steps, 'time step')} longer, and adds no uses.`,
      rule,
      ruling: 'F5',
    },
    uses > 1 && { text: `${uses} uses take ${uses} potion slots, or the rules for sharing potions.`, rule },
    pastStrengthLimit && {
      text: 'Fate Points spent now can lift it past the usual limit on strength.',
      rule,
    },
  ];
  return {
    verdict: mixed ? 'gm' : 'yes',
    headline: mixed ? 'The GM may give you a sickness aspect.' : 'It is safe to drink.',
    reasons: reasons.filter((reason) => reason !== false),
  };
}
