import type { JSX } from 'preact';
import { useRecords } from '../../../../client/use-records.ts';
import { NumberField } from '../../../../components/kit/controls.tsx';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import { RulingLink } from '../../../../components/links.tsx';
import type { Ruleset } from '../../charts.ts';
import { effectDice } from '../../engine/effect.ts';
import { sharedDuration, shareOf } from '../../engine/potion.ts';
import { durationOf, type Spell } from '../../engine/spell.ts';
import { potionBlueprint } from '../../forms/blueprints.ts';
import { formatDice } from '../../notation/dice.ts';
import { formatDuration } from '../../notation/duration.ts';
import { potionPlay } from '../../play/play.ts';
import { ComponentChips, ComponentTexts } from '../designer/component-fields.tsx';
import { numberTyped, useEditor } from '../designer/editor.ts';
import { ItemBench } from '../designer/item-bench.tsx';
import { linkedRecord } from '../designer/linked-records.ts';
import { StoredEffectFields } from '../designer/stored-effect-fields.tsx';

const COMPONENTS = ['vocal', 'gestures', 'material'] as const;
const SHARERS = { min: 1, max: 99 };

function PotionDesigner({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const editor = useEditor(potionBlueprint, ruleset);
  const { design } = editor;
  const { records } = useRecords('dresden-d6/spells');
  const people = numberTyped(editor.typed('shared-by'), SHARERS) ?? 1;
  const effect =
    design.spell === undefined
      ? design
      : (linkedRecord(String(design.spell), records)?.data as Spell | undefined);
  const whole = effect && effectDice(effect, ruleset);
  const dice = whole && (people === 1 ? whole : { dice: shareOf(whole.dice, people).total, pips: 0 });
  const share = effect && [
    dice && formatDice(dice),
    formatDuration(sharedDuration(durationOf(effect), people, ruleset)),
  ];

  return (
    <ItemBench
      blueprint={potionBlueprint}
      editor={editor}
      play={potionPlay}
      totals={
        share && [
          {
            id: 'share',
            label: people === 1 ? 'One drinker gets' : `Each of ${people} gets`,
            value: <span class="minor">{share.filter(Boolean).join(', ')}</span>,
          },
        ]
      }
      words={<ComponentTexts editor={editor} offered={COMPONENTS} />}
    >
      <StoredEffectFields
        editor={editor}
        components={<ComponentChips editor={editor} offered={COMPONENTS} />}
      />
      <NumberField
        label="Shared by"
        hint={
          <>
            Divides dice and duration, <RulingLink id="E90" />
          </>
        }
        {...SHARERS}
        value={people}
        onChange={(count) => editor.type('shared-by', String(count))}
      />
    </ItemBench>
  );
}

export default asTool(PotionDesigner, { live: true });
