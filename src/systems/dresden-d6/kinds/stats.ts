/** What spells, items and potions share: their figures, and the lines of their stat blocks. */
import type { FieldPath } from '../../../model/diagnostic.ts';
import { effectiveOf, type Check } from '../../../model/figure.ts';
import type { Context, Reference } from '../../../model/system.ts';
import type { Chart } from '../../../model/table.ts';
import { capitalised } from '../../../model/text/wording.ts';
import { stat, type Stat, type Tag } from '../../../model/view.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import type { PricedRow, Ruleset } from '../charts.ts';
import { effectDice } from '../engine/effect.ts';
import type { PriceContext } from '../engine/price.ts';
import { rangeText } from '../engine/range.ts';
import { durationOf, type Spell } from '../engine/spell.ts';
import type { Component } from '../notation/component.ts';
import { formatDice, skillLabel } from '../notation/dice-and-skills.ts';
import { withDoubt } from '../notation/doubt.ts';
import { formatDuration } from '../notation/duration.ts';
import { elementLabel, formatElement, type ElementUse } from '../notation/element.ts';
import { termLabel, type Term } from '../notation/term.ts';
import type { Skill, StoredSpell } from '../schemas/fields.ts';

export function priceContext({ ruleset, find }: Context<Ruleset>): PriceContext {
  return {
    tables: ruleset,
    spell: (link) => {
      const found = find(link);
      return found && { name: found.name, difficulty: effectiveOf(found.checks, 'difficulty') };
    },
  };
}

export function spellReference(stored: StoredSpell | undefined, path: FieldPath): Reference[] {
  return typeof stored === 'string' ? [{ link: stored, path }] : [];
}

export function figureStat(checks: Check[], figure: string): Stat[] {
  const check = checks.find((each) => each.key === figure);
  return check
    ? [{ label: check.label, value: String(check.effective ?? 'Unknown'), figure, key: true }]
    : [];
}

export function skillStat(skills: Skill[] = []): Stat[] {
  if (skills.length === 0) return [];
  const tags = skills.map(({ id, doubted }) => ({ label: skillLabel(id), link: `skills/${id}`, doubted }));
  const value = tags.map((tag) => withDoubt(tag.label, tag)).join(', ');
  return [{ label: skills.length > 1 ? 'Skills' : 'Skill', value, key: true, tags }];
}

export function elementStat(uses: ElementUse[] = [], kind: string, ruleset: Ruleset): Stat[] {
  if (uses.length === 0) return [];
  const tags = uses.flatMap(({ anyOf, doubted }): Tag[] =>
    anyOf.length === 0
      ? [{ label: 'Unknown' }]
      : anyOf.map((id, index) => ({
          label: `${index > 0 ? 'or ' : ''}${elementLabel(id, ruleset)}`,
          icon: id,
          link: `${kind}/?element=${id}`,
          doubted,
        })),
  );
  const value = uses.map((use) => formatElement(use, ruleset)).join(', ');
  return [{ label: uses.length > 1 ? 'Elements' : 'Element', value, key: true, tags }];
}

export function termsText(terms: Term[] = [], chart: Chart<PricedRow>): string {
  return capitalised(terms.map((term) => withDoubt(termLabel(term, rowIn(chart, term.id)), term)).join(', '));
}

export function effectStats(spell: Spell, ruleset: Ruleset, keys: string[]): Stat[] {
  const total = effectDice(spell, ruleset);
  const dice = total && formatDice(total);
  const beam = total && spell.dice && total.dice - spell.dice.dice;
  const stats = [
    ...(beam
      ? stat('Dice', `${dice}, counting ${beam}D from the beam`, true, dice)
      : stat('Dice', dice, true)),
    ...stat('Shape', termsText(spell.shape, ruleset.charts.effects)),
    ...stat('Shield', termsText(spell.shield, ruleset.charts.shields)),
    ...stat('Range', rangeText(spell, ruleset)),
    ...stat('Duration', capitalised(formatDuration(durationOf(spell)))),
  ];
  return stats.map((each) => (keys.includes(each.label) ? { ...each, key: true } : each));
}

export function componentText(component: Component | undefined): string | undefined {
  return component && (component.text ?? withDoubt(component.used ? 'Yes' : 'None', component));
}

export function componentStats(spell: Spell): Stat[] {
  return (['vocal', 'gestures', 'material'] as const).flatMap((id) =>
    stat(capitalised(id), componentText(spell[id])),
  );
}

export function entryLink(link: string, { find }: Context<Ruleset>): string {
  return `[${find(link)?.name.replace(/[[\]]/g, '') ?? link}](${link})`;
}

export function storedSpellText(stored: StoredSpell, context: Context<Ruleset>): string {
  return typeof stored === 'string' ? entryLink(stored, context) : `A spell of difficulty ${stored}`;
}
