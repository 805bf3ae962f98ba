import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RosterStore } from '../../../../client/storage/store.ts';
import { EntryFile } from '../../../../components/kit/entry-file.tsx';
import { Reasons } from '../../../../components/kit/reasons.tsx';
import { Notice, Totals } from '../../../../components/kit/results.tsx';
import {
  RosterActions,
  RosterChoice,
  useCharacter,
  type RosterTool,
} from '../../../../components/kit/roster.tsx';
import { reverseNext, UndoButton } from '../../../../components/kit/undo.tsx';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import { oncePerRuleset } from '../../../../rules/ruleset.ts';
import type { Ruleset } from '../../charts.ts';
import type { Outcome } from '../../engine/outcome.ts';
import { newArc, newScene, newSession } from '../../engine/time.ts';
import { CastPanel } from '../tracker/cast-panel.tsx';
import { CountersPanel } from '../tracker/counters-panel.tsx';
import { MoveButton, type Desk } from '../tracker/desk.tsx';
import { headlines } from '../tracker/headlines.ts';
import { OutcomeNotice } from '../tracker/outcome-notice.tsx';
import { SheetPanel } from '../tracker/sheet-panel.tsx';
import { sheetProblems, sheetYaml } from '../tracker/sheet-yaml.ts';
import { SourcePanel } from '../tracker/source-panel.tsx';
import { blankSorcerer, logged, trackerFormat, type Tracked } from '../tracker/tracked.ts';

const toolOf = oncePerRuleset((ruleset: Ruleset): RosterTool<Tracked> => {
  const blank = blankSorcerer(ruleset);
  return {
    store: new RosterStore(trackerFormat),
    noun: 'sorcerer',
    blank,
    link: { parameter: 'sheet', read: (sheet) => ({ ...blank, sheet: { ...blank.sheet, ...sheet } }) },
  };
});

interface Report {
  place: string;
  outcome: Outcome;
  /** The sorcerer as the move left them. Once they change, by an undo or in another tab, the report is stale. */
  after: string;
}

function Tracker({ ruleset, data: motifs }: ToolProps<Ruleset, string[]>): JSX.Element {
  const tool = toolOf(ruleset);
  const chosen = useCharacter(tool);
  const { character: sorcerer, change } = chosen;
  const [report, setReport] = useState<Report>();
  const desk: Desk = {
    sorcerer,
    ruleset,
    change,
    make(place, move) {
      const outcome = move(sorcerer, ruleset);
      if (!('refused' in outcome)) change(outcome.summary, (latest) => logged(latest, move(latest, ruleset)));
      const after = tool.store.state.members.find(({ id }) => id === chosen.id)?.character ?? sorcerer;
      setReport({ place, outcome, after: JSON.stringify(after) });
      return !('refused' in outcome);
    },
    report(place) {
      if (report?.place !== place || report.after !== JSON.stringify(sorcerer)) return null;
      return <OutcomeNotice outcome={report.outcome} onUndo={() => reverseNext(tool.store, 'undo')} />;
    },
  };
  const problems = sheetProblems(sorcerer.sheet, ruleset);
  return (
    <>
      <RosterChoice tool={tool} chosen={chosen} />
      <Totals pinned totals={headlines(sorcerer, ruleset)} />
      <div class="columns" key={chosen.id}>
        <div>
          <SheetPanel desk={desk} motifs={motifs} />
          {problems.length > 0 && (
            <div id="problems">
              <Notice tone="warning">
                <Reasons reasons={problems} />
              </Notice>
            </div>
          )}
          <CastPanel desk={desk} />
          <SourcePanel desk={desk} />
        </div>
        <div>
          <section class="panel">
            <h2>Time</h2>
            <div class="moves">
              <MoveButton desk={desk} place="time" move={newScene} label="New scene" />
              <MoveButton desk={desk} place="time" move={newSession} label="New session" />
              <MoveButton desk={desk} place="time" move={newArc} label="New arc" />
              <UndoButton store={tool.store} />
            </div>
            {desk.report('time')}
          </section>
          <CountersPanel desk={desk} />
          <details class="fold">
            <summary>Log</summary>
            {sorcerer.log.length === 0 && <p class="small">Nothing has happened yet.</p>}
            <ol id="log" reversed>
              {sorcerer.log.map(({ summary, remarks }, index) => (
                <li key={index}>
                  <strong>{summary}</strong>
                  <Reasons reasons={remarks} />
                </li>
              ))}
            </ol>
          </details>
          <details class="fold">
            <summary>As a compendium entry</summary>
            {problems.length > 0 ? (
              <p>Clear the warning on the sheet, and its file appears here.</p>
            ) : (
              <EntryFile kind="sorcerers" name={sorcerer.sheet.name} yaml={sheetYaml(sorcerer.sheet)} />
            )}
          </details>
          <RosterActions tool={tool} chosen={chosen} />
        </div>
      </div>
    </>
  );
}

export default asTool(Tracker);
