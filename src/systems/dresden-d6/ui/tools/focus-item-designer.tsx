import { focusSlots } from '../../engine/items.ts';
import { focusItems } from '../../kinds/items.ts';
import { asDesigner } from '../designer/designer-page.tsx';

export default asDesigner(focusItems, ({ design, ruleset }) => ({
  totals: [{ id: 'slots', label: 'Item slots', value: focusSlots(design, ruleset).total }],
  fields: ['bonus', 'bonus-to', 'elements', 'skills'],
  words: ['material'],
}));
