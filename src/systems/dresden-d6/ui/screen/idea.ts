/** What the screen's pricer asks of a spell that a player has just made up. */
import { linkWith } from '../../../../model/links.ts';
import type { Ruleset } from '../../charts.ts';
import type { Spell } from '../../engine/spell.ts';
import { COMPONENTS, type ComponentId } from '../../notation/component.ts';
import { formatDice } from '../../notation/dice.ts';
import { formatDuration, TIME_UNITS, type TimeUnit } from '../../notation/duration.ts';
import { formatModifier } from '../../notation/modifier.ts';
import { formatRange } from '../../notation/range.ts';
import { formatTerm, type Term } from '../../notation/term.ts';

export interface Idea {
  dice: number;
  pips: number;
  span: TimeUnit | 'instant' | 'permanent';
  count: number;
  /** A row of the range chart, or nothing for the range that the dice give. */
  band: string;
  /** A shape or a shield. */
  form?: Term;
  components: ComponentId[];
  isUnskilled: boolean;
  modifier: number;
}

export const FRESH: Idea = {
  dice: 4,
  pips: 0,
  span: 'instant',
  count: 1,
  band: '',
  components: [],
  isUnskilled: false,
  modifier: 0,
};

export const isTimeUnit = (span: string): span is TimeUnit => TIME_UNITS.some((unit) => unit === span);

export function spellOf(
  { dice, pips, span, count, band, form, components, modifier }: Idea,
  { charts }: Ruleset,
): Spell {
  return {
    dice: { dice, pips },
    duration: isTimeUnit(span) ? { unit: span, count } : { unit: span },
    ...(band && { range: { band } }),
    ...(form && { [form.id in charts.shields ? 'shield' : 'shape']: [form] }),
    ...Object.fromEntries(components.map((id) => [id, { used: true }])),
    ...(modifier !== 0 && { 'gm-modifier': { value: modifier } }),
  };
}

/** Opens the same spell in the designer. */
export function designerLink(spell: Spell, ruleset: Ruleset): string {
  const { dice, duration, range, shape, shield, 'gm-modifier': modifier } = spell;
  const fields = Object.entries({
    dice: dice && formatDice(dice),
    duration: duration && formatDuration(duration),
    range: range && formatRange(range, ruleset),
    shape: shape?.map(formatTerm).join(),
    shield: shield?.map(formatTerm).join(),
    ...Object.fromEntries(COMPONENTS.map((id) => [id, spell[id] && 'yes'])),
    'gm-modifier': modifier && formatModifier(modifier),
  });
  return linkWith(
    'tools/designer',
    new URLSearchParams(fields.flatMap(([key, text]) => (text ? [[key, text]] : []))),
  );
}
