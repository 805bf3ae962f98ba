import { bindFields, NumberField } from '../../../../components/kit/controls.tsx';
import { rangeText } from '../../engine/range.ts';
import { isRitual } from '../../engine/spell.ts';
import { spells } from '../../kinds/spells.ts';
import { Castable } from '../designer/castable.tsx';
import { ComponentChips, ComponentTexts } from '../designer/choices.tsx';
import { asDesigner } from '../designer/designer-page.tsx';

export default asDesigner(spells, (editor) => {
  const { design, set, figures, ruleset } = editor;
  const skill = design.skill.id;
  const range = rangeText(design, ruleset);
  const totals = [{ id: 'range', label: 'Range', value: range, isMinor: range.length > 5 }];
  const [difficulty, mojo] = figures
    .filter(({ variant }) => variant)
    .map(({ derivation }) => derivation.total);
  if (difficulty !== undefined)
    totals.push({
      id: 'without-focus',
      label: 'No focus',
      value: `${difficulty}, Mojo ${mojo}`,
      isMinor: true,
    });

  const { least, most } = ruleset.charts['spell-base'].cantrip;
  const agreed = design.cantrip && (
    <NumberField
      wide
      {...bindFields(design, set)('difficulty', 'Agreed difficulty')}
      hint={`${least} to ${most}. Nothing below changes it.`}
      min={least}
      max={most}
    />
  );
  const components = <ComponentChips editor={editor} />;

  return {
    figures: { difficulty: 'Difficulty', mojo: 'Mojo' },
    totals: design.cantrip && !design.range ? [] : totals,
    fields: ['skill', 'cantrip', agreed, 'dice', 'elements', components, 'shape', 'range', 'duration'],
    folds: [
      { summary: 'Shield', fields: ['shield'] },
      {
        summary: 'Ritual and symbolic links',
        fields: ['ritual', 'relationship'],
        inUse: skill === 'ritual' || design['symbolic-links'] !== undefined,
      },
      {
        summary: 'Ward',
        fields: ['wardflame', 'warning-links', 'conditions', 'landmines', 'landmine-aim'],
        inUse: skill === 'wards',
      },
      { summary: 'Veil or enchantment', fields: ['veil', 'enchantment'], inUse: skill === 'enchantment' },
      { summary: 'Divination', fields: ['divination'], inUse: skill === 'divination' },
      {
        summary: 'Conjuration',
        fields: ['object', 'scale', 'quantity', 'believability'],
        inUse: skill === 'conjuration-summoning',
      },
    ],
    words: [<ComponentTexts editor={editor} />, (isRitual(design) || design.preparation) && 'preparation'],
    panels: !design.cantrip && <Castable editor={editor} />,
  };
});
