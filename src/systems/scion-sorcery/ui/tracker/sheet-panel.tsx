import type { JSX } from 'preact';
import { useRecords } from '../../../../client/use-records.ts';
import type { Editor } from '../../../../components/editor/editor.ts';
import { DesignField, FieldsFold } from '../../../../components/editor/fields.tsx';
import {
  Chips,
  Fold,
  NumberField,
  Segments,
  SelectField,
  Tick,
  toggled,
} from '../../../../components/kit/controls.tsx';
import { capitalised } from '../../../../model/text/wording.ts';
import { MOST, MOST_LEGEND, SOURCES } from '../../engine/ratings.ts';
import { capacityOf } from '../../play/move.ts';
import { withSource } from '../../play/sorcerer.ts';
import type { Tracker } from './moves.tsx';

export function SheetPanel({ tracker, editor }: { tracker: Tracker; editor: Editor }): JSX.Element {
  const { character: sorcerer, ruleset, change } = tracker;
  const { sheet } = sorcerer;
  const { fatebindings = [] } = sheet;
  const motifs = useRecords('scion-sorcery/motifs').records?.map(({ name }) => name) ?? [];
  const { set, field } = tracker.part('sheet');
  const targets = Object.values(ruleset.charts['target-numbers']).map((row) => ({
    id: String(row.target),
    label: `${row.target}: ${row.label}`,
  }));
  return (
    <Fold
      id="sheet"
      inUse={sorcerer.log.length === 0}
      summary={`${sheet.name.trim() || 'The sheet'}: Legend ${sheet.legend}, ${[capitalised(sheet.source), ...fatebindings].join(', ')}`}
    >
      <div class="fields">
        <DesignField editor={editor} path="name" />
        <Segments
          label="Source of power"
          hint={sorcerer.log.length > 0 && 'Each keeps its own counters.'}
          options={SOURCES.map((id) => ({ id, label: capitalised(id) }))}
          value={sheet.source}
          onChange={(source) => change('Source of power', (now) => withSource(now, source))}
        />
        <NumberField {...field('legend', 'Legend rating')} min={1} max={MOST_LEGEND} />
        {sheet.source === 'talisman' ? (
          <NumberField {...field('relic', 'Relic level')} max={MOST} />
        ) : (
          <NumberField
            label="Legend pool size"
            ruling="H17"
            max={MOST}
            value={capacityOf(sheet, ruleset)}
            onChange={(size) => set('Pool size', { capacity: size === sheet.legend ? undefined : size })}
          />
        )}
        <NumberField {...field('skill', 'Sorcery Skill')} max={MOST} hint="0 if none applies." />
        <NumberField {...field('occult', 'Occult')} max={MOST} />
        <NumberField {...field('dice', 'Dice pool')} max={MOST} hint="For a Sorcery roll." />
        <SelectField
          wide
          label="Target number"
          hint="From the base game."
          options={targets}
          value={String(sheet.target)}
          onChange={(target) => set('Target number', { target: Number(target) })}
        />
        {sheet.source === 'talisman' && <DesignField editor={editor} path="talisman" />}
        {(sheet.source !== 'patronage' || fatebindings.length > 0) && (
          <DesignField editor={editor} path="fatebindings" />
        )}
        {sheet.source === 'invocation' && (
          <Tick {...field('fullyBound', 'I can take no more Fatebindings')} wide />
        )}
        {sheet.source === 'patronage' && <DesignField editor={editor} path="patron" />}
        {sheet.source === 'prohibition' && <DesignField editor={editor} path="prohibitions" />}
      </div>
      <FieldsFold summary={`Motifs: ${sheet.motifs.join(', ') || 'none chosen'}`}>
        <Chips
          label="Motifs"
          options={[...new Set([...motifs, ...sheet.motifs])].map((id) => ({ id, label: id }))}
          chosen={sheet.motifs}
          onToggle={(motif, has) => set('Motifs', { motifs: toggled(sheet.motifs, motif, has) }, false)}
        />
      </FieldsFold>
    </Fold>
  );
}
