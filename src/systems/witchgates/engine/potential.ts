import { sum, sumOf, type Derivation, type Step } from '../../../model/derivation.ts';
import { type CitedDiagnostic, errorAt, type FieldPath } from '../../../model/diagnostic.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import { type Ruleset, BUYS } from '../charts.ts';
import type { Spell } from '../schemas.ts';

const RULES = 'rules/spell-potential';

export type Spending = Pick<Spell, 'potential' | 'purchases' | 'caster-strength' | 'base-avoid-dc'>;
export type Purchase = Spell['purchases'][number];
/** The id of one of `BUYS`, or of a row that a table has added to the chart. */
type Buy = string;
type End = 'low-damage' | 'high-damage';
type Terms = Ruleset['charts']['spell-potential'][string] & { gives: number };

export function timesBought(purchases: readonly Purchase[], buy: Buy): number {
  return sum(purchases.filter((each) => each.buy === buy).map(({ times }) => times));
}

/** Each thing that is bought, in the book's order. */
export function boughtIn(purchases: readonly Purchase[]): Buy[] {
  const all = new Set([...BUYS.map(({ id }) => id), ...purchases.map(({ buy }) => buy)]);
  return [...all].filter((buy) => timesBought(purchases, buy) > 0);
}

/** A purchase's row of the chart, under its own name. Throws for one that is not in these rules' chart. */
export function termsOf(buy: Buy, { charts }: Ruleset): Terms {
  const book = BUYS.find(({ id }) => id === buy);
  const row = rowIn(charts['spell-potential'], book?.row ?? buy);
  return { ...row, gives: row.gives ?? 1, label: book?.label ?? row.label };
}

function purchaseStep(buy: Buy, times: number, cell: 'cost' | 'gives', ruleset: Ruleset): Step {
  const terms = termsOf(buy, ruleset);
  const ruled = times > 1 && terms.stacks === 'Not stated' && { ruling: 'W4' };
  return { label: `${terms.label} ×${times}`, value: times * terms[cell], rule: terms.link, ...ruled };
}

/** A starting value, and what the purchases of one sort add to it. */
export function raised(base: Step, buy: Buy, purchases: readonly Purchase[], ruleset: Ruleset): Derivation {
  const times = timesBought(purchases, buy);
  return sumOf([base, ...(times > 0 ? [purchaseStep(buy, times, 'gives', ruleset)] : [])]);
}

export function potentialSpent(purchases: readonly Purchase[], ruleset: Ruleset): Derivation {
  return sumOf(
    boughtIn(purchases).map((buy) => purchaseStep(buy, timesBought(purchases, buy), 'cost', ruleset)),
  );
}

export function damageOf(end: End, purchases: readonly Purchase[], ruleset: Ruleset): Derivation {
  const { value, link } = ruleset.charts['spell-basics'][end];
  return raised({ label: 'base', value, rule: link }, end, purchases, ruleset);
}

/** "2|5". */
export function damageText(purchases: readonly Purchase[], ruleset: Ruleset): string {
  return `${damageOf('low-damage', purchases, ruleset).total}|${damageOf('high-damage', purchases, ruleset).total}`;
}

export function strengthOf(spending: Spending, ruleset: Ruleset): Derivation {
  const rule = `${RULES}#what-every-spell-starts-with`;
  const base = { label: 'caster’s Strength', value: spending['caster-strength'] ?? 0, rule };
  return raised(base, 'strength', spending.purchases, ruleset);
}

/** With no caster's Strength given, only what the spell adds is known. */
export function strengthText(spending: Spending, ruleset: Ruleset): string {
  const { total } = strengthOf(spending, ruleset);
  if (spending['caster-strength'] !== undefined) return String(total);
  return total > 0 ? `The caster’s, +${total}` : 'The caster’s';
}

export function avoidDcOf(spending: Spending, ruleset: Ruleset): Derivation {
  const rule = `${RULES}#avoid-dc`;
  const base = { label: 'base', value: spending['base-avoid-dc'] ?? 0, rule, ruling: 'W3' };
  return raised(base, 'avoid-dc', spending.purchases, ruleset);
}

export function spendingFindings(spending: Spending, ruleset: Ruleset): CitedDiagnostic[] {
  const { potential, purchases } = spending;
  const at = (buy: Buy): FieldPath => ['purchases', purchases.findIndex((each) => each.buy === buy)];
  const diagnostics: CitedDiagnostic[] = [];

  const spent = potentialSpent(purchases, ruleset);
  if (spent.total > potential) {
    const bill = spent.steps.map(({ label, value }) => `${label} costs ${value}`).join(', ');
    const message = `The purchases cost ${spent.total} Spell Potential, and the spell has ${potential}: ${bill}.`;
    const hint = `Give up purchases worth ${spent.total - potential}, or add components that grant more.`;
    const error = errorAt(['potential'], 'potential-overspent', message, hint);
    diagnostics.push({ ...error, expected: spent.total, actual: potential, rule: `${RULES}#spending-it` });
  }
  if (damageOf('low-damage', purchases, ruleset).total > damageOf('high-damage', purchases, ruleset).total) {
    const message = `Damage would be ${damageText(purchases, ruleset)}, and low damage may not pass high damage.`;
    const hint = 'Move a point from low damage to high damage.';
    const error = errorAt(at('low-damage'), 'low-above-high', message, hint);
    diagnostics.push({ ...error, rule: `${RULES}#damage`, ruling: 'W5' });
  }
  const dc = avoidDcOf(spending, ruleset).total;
  const { value: limit, limits } = ruleset.charts['spell-basics']['most-avoid-dc'];
  const most = limit + (limits === 'bonus' ? (spending['base-avoid-dc'] ?? 0) : 0);
  if (dc > most && timesBought(purchases, 'avoid-dc') > 0) {
    const message = `The Avoid DC would be ${dc}, and Spell Potential cannot raise it past ${most}.`;
    const error = errorAt(at('avoid-dc'), 'avoid-dc-over-cap', message, 'Buy less Avoid DC.');
    diagnostics.push({ ...error, expected: most, actual: dc, rule: `${RULES}#avoid-dc`, ruling: 'W3' });
  }
  for (const id of boughtIn(purchases)) {
    const { label, stacks, link } = termsOf(id, ruleset);
    if (stacks !== 'No' || timesBought(purchases, id) < 2) continue;
    const message = `${label} does not stack at this table.`;
    diagnostics.push({ ...errorAt(at(id), 'does-not-stack', message, 'Buy it once.'), rule: link });
  }
  purchases.forEach(({ buy, against }, index) => {
    if (buy !== 'typed-armour' || against) return;
    const message = 'Typed armour works against one energy or type of damage, and none is named.';
    const hint = 'Say what it is against, such as burning.';
    const error = errorAt(['purchases', index], 'armour-type-missing', message, hint);
    diagnostics.push({ ...error, rule: `${RULES}#armour` });
  });
  return diagnostics;
}
