import { sumOf, type Derivation, type Step } from '../../../model/derivation.ts';
import { plainText } from '../../../model/text/prose.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import { COMPONENTS, focusLink, isCircle, type Component, type ComponentId } from '../notation/component.ts';
import type { Duration } from '../notation/duration.ts';
import { rowName } from '../notation/term.ts';
import { durationLines, durationStep } from './duration.ts';
import { conjurationSteps, divinationLines, effectLines, namedMinimum, wardLines } from './effect.ts';
import {
  flooredPrice,
  gmSteps,
  pricing,
  riteLines,
  rowStep,
  priceOf,
  type Missing,
  type Price,
  type PriceContext,
} from './price.ts';
import { rangeLines } from './range.ts';
import type { Spell } from './spell.ts';

const NO_DICE: Missing = {
  what: 'the effect dice',
  path: ['dice'],
  hint: 'Add a line such as "dice: 4D". For an effect that has no dice, the GM sets a "gm-modifier".',
};

/** The base, then every chart that the spell draws on, and the floor last. */
export function spellDifficulty(spell: Spell, context: PriceContext): Price {
  const ruleset = context.tables;
  if (spell.cantrip) return cantripDifficulty(spell, ruleset);
  const { relationship, ritual = [], 'symbolic-links': links = [] } = spell;
  const lines = [
    rowStep(ruleset.charts['spell-base'].base, 'base'),
    ...(hasPricedEffect(spell) ? [] : [NO_DICE]),
    ...effectLines(spell, ruleset),
    ...wardLines(spell, context),
    ...conjurationSteps(spell, ruleset),
    ...divinationLines(spell, ruleset),
    ...pricing('duration', durationLines(spell, ruleset)),
    ...pricing('range', rangeLines(spell, ruleset)),
    ...pricing(
      'relationship',
      relationship ? [rowStep(rowIn(ruleset.charts.relationship, relationship), rowName(relationship))] : [],
    ),
    ...componentSteps(spell, ruleset),
    ...links.map((link) => ({
      ...rowStep(rowIn(ruleset.charts['symbolic-links'], link), `link (${rowName(link)})`),
      input: `symbolic-links/${link}`,
    })),
    ...ritual.flatMap((rite, index) => riteLines(rite, index, ruleset)),
    ...gmSteps(spell['gm-modifier'], ruleset),
  ];
  return flooredPrice(lines, ruleset, namedMinimum(spell, ruleset));
}

/** A cantrip is priced by agreement, not by the charts. */
function cantripDifficulty({ difficulty }: Spell, { charts }: Ruleset): Price {
  const row = charts['spell-base'].cantrip;
  const hint = `Add a line such as "difficulty: ${row.least}". It can be ${row.least} to ${row.most}.`;
  return priceOf([
    difficulty === undefined
      ? { what: 'the cantrip’s agreed difficulty', path: ['difficulty'], hint }
      : { ...rowStep(row, 'a cantrip, as agreed'), value: difficulty },
  ]);
}

function hasPricedEffect(spell: Spell): boolean {
  const { dice, divination, enchantment, object, scale, 'gm-modifier': gm } = spell;
  return Boolean(dice ?? divination ?? enchantment ?? object ?? scale) || (gm?.value ?? 0) > 0;
}

const LONGEST_WORDS = 60;

/** With the author's own words, so that a reader sees what earns the discount. */
function componentLabel(id: ComponentId, component?: Component): string {
  const words = [...plainText(focusLink(component) ? '' : (component?.text ?? ''))];
  if (words.length === 0) return id;
  return `${id} (${words.slice(0, LONGEST_WORDS).join('')}${words.length > LONGEST_WORDS ? '…' : ''})`;
}

function componentSteps(spell: Spell, { charts }: Ruleset): Step[] {
  return COMPONENTS.filter((id) => spell[id]?.used).map((id) =>
    id === 'focus' && isCircle(spell.focus)
      ? rowStep(charts.rituals.circle, 'circle, which is no focus')
      : {
          ...rowStep(rowIn(charts.components, id), componentLabel(id, spell[id])),
          shortLabel: id,
          input: id,
        },
  );
}

export function withoutFocus<Cast extends Spell>(spell: Cast): Cast {
  return { ...spell, focus: undefined };
}

/** A spell made up on the spot. As in any casting, a missing skill is added after the floor (E17). */
export function improvisedDifficulty(spell: Spell, isUnskilled: boolean, ruleset: Ruleset): Derivation {
  const { steps } = spellDifficulty(spell, { tables: ruleset });
  return sumOf(isUnskilled ? [...steps, rowStep(ruleset.charts.casting.unskilled, 'no skill')] : steps);
}

interface Change {
  /** The new duration, and the one that it replaces. */
  duration?: Duration;
  from?: Duration;
  focus?: 'gained' | 'lost';
  /** Whatever else goes into the sum before the minimum. */
  added?: Step[];
  minimum?: Step;
}

/** For a spell that is known only by its listed difficulty. */
export function changedDifficulty(
  listed: number,
  { duration, from, focus, added = [], minimum }: Change,
  ruleset: Ruleset,
): Price {
  const steps: Step[] = [{ label: 'listed difficulty', value: listed }];
  const old = durationStep(from ?? { unit: 'instant' }, ruleset);
  if (duration && (from || old.value !== 0)) steps.push({ ...undone(old), ruling: 'E19' });
  if (duration) steps.push(durationStep(duration, ruleset));
  if (focus) {
    const step = rowStep(ruleset.charts.components.focus, 'focus');
    steps.push(focus === 'gained' ? step : undone(step));
  }
  return flooredPrice([...steps, ...added], ruleset, minimum);
}

function undone(step: Step): Step {
  return { ...step, label: `without the ${step.label}`, value: 0 - step.value };
}
