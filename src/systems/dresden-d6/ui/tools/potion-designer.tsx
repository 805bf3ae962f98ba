import { NumberField } from '../../../../components/kit/controls.tsx';
import { inputsIn } from '../../../../components/kit/state.ts';
import { effectDice } from '../../engine/effect.ts';
import { durationOf, type Spell } from '../../engine/spell.ts';
import { sharedDuration, shareOf } from '../../engine/items.ts';
import { potions } from '../../kinds/items.ts';
import { formatDice } from '../../notation/dice.ts';
import { formatDuration } from '../../notation/duration.ts';
import { ComponentChips, ComponentTexts } from '../designer/choices.tsx';
import { asDesigner } from '../designer/designer-page.tsx';

export default asDesigner(potions, (editor) => {
  const { design, ruleset } = editor;
  const { number } = inputsIn(editor.query, editor.write);
  const sharers = number('shared-by', 'Shared by', { min: 1, max: 99 }, 1);
  const people = sharers.value;
  const known =
    typeof design.spell === 'string' ? (editor.find(design.spell)?.data as Spell | undefined) : undefined;
  const effect = design.spell === undefined ? design : known;
  const whole = effect && effectDice(effect, ruleset);
  const dice = whole && (people === 1 ? whole : { dice: shareOf(whole.dice, people).total, pips: 0 });
  const label = people === 1 ? 'One drinker gets' : `Each of ${people} gets`;
  const share = effect && [
    dice && formatDice(dice),
    formatDuration(sharedDuration(durationOf(effect), people, ruleset)),
  ];
  const components = design.spell === undefined && <ComponentChips editor={editor} />;
  const sharedBy = <NumberField {...sharers} hint="Divides dice and duration." ruling="E90" />;

  return {
    totals: share && [{ id: 'share', label, value: share.filter(Boolean).join(', '), isMinor: true }],
    fields: ['spell', 'dice', components, 'shape', 'shield', 'range', 'duration', sharedBy],
    words: [<ComponentTexts editor={editor} />],
  };
});
