import { WorkingTable } from '../../../../components/working-table.tsx';
import { capitalised } from '../../../../model/text/wording.ts';
import { itemCost } from '../../engine/item-of-power.ts';
import { itemsOfPower } from '../../kinds/items-of-power.ts';
import { asDesigner } from '../designer/designer-page.tsx';

const FOLDED = ['upgrades', 'weapons', 'armour', 'aspects'];

export default asDesigner(itemsOfPower, ({ design, entry }) => {
  const upgraded = entry && design.upgrades.length > 0 && itemCost(design, design.upgrades);
  return {
    figures: { cost: 'Cost' },
    totals: upgraded ? [{ id: 'upgraded', label: 'With upgrades', value: upgraded.total }] : [],
    fields: ['form', 'powers', 'rebates'],
    folds: FOLDED.map((field) => ({ summary: capitalised(field), fields: [field] })),
    words: ['prerequisite'],
    sums: upgraded && <WorkingTable label="With every upgrade" derivation={upgraded} />,
  };
});
