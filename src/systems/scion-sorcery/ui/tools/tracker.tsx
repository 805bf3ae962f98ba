import type { JSX } from 'preact';
import { rosterFormat } from '../../../../client/storage/roster-format.ts';
import { useEditor } from '../../../../components/editor/editor.ts';
import { DescribeFold } from '../../../../components/editor/fields.tsx';
import { SharePanel } from '../../../../components/editor/share.tsx';
import { Panel, DiagnosticList, Reasons, type Total } from '../../../../components/kit/results.tsx';
import { useSaved, RosterPage } from '../../../../components/kit/roster.tsx';
import { Fold } from '../../../../components/kit/controls.tsx';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import { tryRead } from '../../../../model/fields/read-error.ts';
import type { Ruleset } from '../../charts.ts';
import { prohibitionsOwed, type SourceOfPower } from '../../engine/ratings.ts';
import { capacityOf, imbuedPoints, spendablePoints } from '../../play/move.ts';
import { checkPatronOpen } from '../../play/sources-of-power.ts';
import { blankSorcerer, savedSorcererSchema, sheetDesigner, type Sorcerer } from '../../play/sorcerer.ts';
import { newArc, newScene, newSession } from '../../play/time.ts';
import { CastPanel } from '../tracker/cast-panel.tsx';
import { Moves, useTracker } from '../tracker/moves.tsx';
import { SheetPanel } from '../tracker/sheet-panel.tsx';
import { CountersPanel, SourcePanel } from '../tracker/source-panel.tsx';
import '../tracker/tracker.css';

/** The figures that stay in sight. */
function headlines(sorcerer: Sorcerer, ruleset: Ruleset): Total[] {
  const { sheet, play } = sorcerer;
  const own: Record<SourceOfPower, Total[]> = {
    invocation: [{ id: 'hubris', label: 'Hubris', value: play.hubris }],
    patronage: [
      { id: 'patron', label: 'Patron', value: tryRead(() => checkPatronOpen(play)) ? 'Locked' : 'Open' },
    ],
    prohibition: [
      { id: 'momentum', label: 'Momentum', value: play.momentum },
      { id: 'prohibitions', label: 'Prohibitions', value: prohibitionsOwed(sheet.legend, ruleset).total },
    ],
    talisman: [{ id: 'talisman', label: 'Talisman', value: play.talismanLost ? 'Lost' : 'Held' }],
  };
  const imbued = imbuedPoints(play, ruleset);
  const points = `${spendablePoints(sorcerer, ruleset)}/${capacityOf(sheet, ruleset)}`;
  return [
    { id: 'points', label: 'Legend', value: points },
    ...own[sheet.source],
    ...(imbued > 0 ? [{ id: 'imbued', label: 'Imbued', value: imbued }] : []),
  ];
}

function TrackerTool({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const blank = blankSorcerer(ruleset);
  const saved = useSaved(ruleset, () => ({
    format: rosterFormat('scion-sorcery/tracker', 2, savedSorcererSchema, {
      nameOf: ({ sheet }) => sheet.name,
    }),
    noun: 'sorcerer',
    blank,
    link: { parameter: 'sheet', read: (sheet) => ({ ...blank, sheet: { ...blank.sheet, ...sheet } }) },
  }));
  const tracker = useTracker(saved);
  const { character: sorcerer } = tracker;
  const editor = useEditor(sheetDesigner, { ...saved, ...saved.part('sheet') });
  // Play goes on regardless.
  const warnings = editor.diagnostics.map((each) => ({ ...each, severity: 'warning' as const }));
  return (
    <RosterPage saved={tracker} totals={headlines(sorcerer, ruleset)}>
      <>
        <SheetPanel tracker={tracker} editor={editor} />
        <DiagnosticList diagnostics={warnings} />
        <CastPanel {...tracker} />
        <SourcePanel {...tracker} />
      </>
      <>
        <Panel title="Time">
          <Moves
            tracker={tracker}
            place="time"
            moves={{ 'New scene': newScene, 'New session': newSession, 'New arc': newArc }}
          />
          {tracker.report('time')}
        </Panel>
        <CountersPanel {...tracker} />
        <Fold summary="Log">
          {sorcerer.log.length === 0 && <p class="small">Nothing has happened yet.</p>}
          <ol id="log" reversed>
            {sorcerer.log.map(({ summary, remarks }, index) => (
              <li key={index}>
                <strong>{summary}</strong>
                <Reasons reasons={remarks} />
              </li>
            ))}
          </ol>
        </Fold>
        <DescribeFold editor={editor} paths={['description']} />
        <SharePanel editor={editor} />
      </>
    </RosterPage>
  );
}

export default asTool(TrackerTool);
