import { bindFields, NumberField, Tick } from '../../../../components/kit/controls.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import { EFFECT_FIELDS } from '../../engine/spell.ts';
import { enchantedItems } from '../../kinds/items.ts';
import { asDesigner } from '../designer/designer-page.tsx';

export default asDesigner(enchantedItems, (editor) => {
  const { design, set, ruleset } = editor;
  const { charges = 1, complexity = 0 } = design;
  const bands = Object.values(ruleset.charts.complexity);
  const band = bands.findLast((row) =>
    typeof complexity === 'string' ? row.id === complexity : row.least <= complexity,
  );
  const points = typeof complexity === 'string' ? Number(band?.least) : complexity;
  const hint = <RuleLink to="tables/complexity">{band ? band.label : 'The GM sets it'}</RuleLink>;
  const field = bindFields(design, set);
  const lastCharges = editor.last((was) => typeof was.charges === 'number' && was.charges);
  const setAlwaysOn = (isOn: boolean): void => set({ charges: isOn ? 'always on' : lastCharges });

  return {
    totals: [{ id: 'charges', label: 'Charges', value: charges === 'always on' ? 'Always on' : charges }],
    fields: [
      'spell',
      ...EFFECT_FIELDS,
      'access',
      <NumberField {...field('complexity', 'Complexity')} value={points} hint={hint} />,
      charges !== 'always on' && (
        <NumberField {...field('charges', 'Charges a day')} value={charges} min={1} />
      ),
      <Tick wide label="Always on" value={charges === 'always on'} onChange={setAlwaysOn} />,
    ],
    words: ['elements', 'material', 'recharge'],
  };
});
