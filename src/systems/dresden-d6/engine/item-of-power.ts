import { sumOf, type Derivation } from '../../../model/derivation.ts';
import { errorAt, warningAt, type FieldDiagnostic } from '../../../model/diagnostic.ts';
import { slugify } from '../../../model/text/fold.ts';
import type { ItemOfPowerEntry } from '../schemas/item-of-power.ts';

export type ItemOfPower = Pick<ItemOfPowerEntry, 'powers' | 'rebates' | 'upgrades'>;

const REBATE_NAMES = { discount: 'One-Time Discount', catch: 'The Catch', drawback: 'Drawback' };

export function rebateName({ name, type }: ItemOfPower['rebates'][number]): string {
  return name ?? REBATE_NAMES[type];
}

/** Powers less rebates, with the one-time discount once (E83). An upgrade counts only once it is `taken`. */
export function itemCost({ powers, rebates }: ItemOfPower, taken: ItemOfPower['upgrades'] = []): Derivation {
  const discount = rebates.findIndex(({ type }) => type === 'discount');
  return sumOf([
    ...powers
      .filter(({ cost }) => cost > 0)
      .map(({ name, cost }) => ({ label: name, value: cost, input: `powers/${slugify(name)}` })),
    ...rebates
      .filter(({ type }, at) => type !== 'discount' || at === discount)
      .map((rebate) => ({
        label: rebateName(rebate),
        value: 0 - rebate.points,
        ruling: 'E81',
        input: `rebates/${slugify(rebateName(rebate))}`,
      })),
    ...taken.map(({ name, cost }) => ({ label: name, value: cost, ruling: 'E84' })),
  ]);
}

export function itemDiagnostics(item: ItemOfPower): FieldDiagnostic[] {
  const discounts = item.rebates.flatMap(({ type }, index) => (type === 'discount' ? [index] : []));
  const repeated = discounts.slice(1).map((index) => {
    const message = 'The one-time discount counts only once (ruling E83).';
    return errorAt(['rebates', index], 'repeated-discount', message, 'Remove this one.');
  });
  const { total } = itemCost(item);
  const message = `Its rebates outweigh its powers, so it costs ${total}. That needs the GM's consent.`;
  return total < 0 ? [...repeated, warningAt(['rebates'], 'negative-cost', message)] : repeated;
}
