import type { JSX } from 'preact';
import { Button } from '../../../../components/kit/button.tsx';
import { Totals } from '../../../../components/kit/results.tsx';
import { StoreNotices } from '../../../../components/kit/store-notices.tsx';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import { UndoButton } from '../../../../components/kit/undo.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import type { Ruleset } from '../../charts.ts';
import { borrowedMojo, nameOf } from '../../play/wizard.ts';
import { CastPanel } from '../journal/cast-panel.tsx';
import { CounterPanel, HexPanel, MojoView } from '../journal/mojo-panels.tsx';
import { EffectPanel } from '../journal/effect-panel.tsx';
import { EntryPicker, PinsPanel } from '../journal/entry-picker.tsx';
import { JournalContext, useJournal, useOpenJournal, useWizard } from '../journal/journal-context.ts';
import { KitView } from '../journal/kit-view.tsx';
import { Columns, Panel } from '../journal/layout.tsx';
import { MAKING_STEPS, MakingView, NewWizard, ReadyMade } from '../journal/new-wizard.tsx';
import { LastMessage, LogView } from '../journal/outcome.tsx';
import { RunningPanel } from '../journal/running-panel.tsx';
import { SceneView } from '../journal/scene-view.tsx';
import { journalStore } from '../journal/store.ts';
import { FilesPanel, PrintView, WizardView } from '../journal/wizard-view.tsx';
import '../journal/journal.css';
import '../sheet/wizard-sheet.css';

/** Each view, with the words of its tab. Those without one are reached from the tab that they name. */
const VIEWS: Record<string, { content: JSX.Element; tab?: string; under?: string }> = {
  cast: {
    tab: 'Cast',
    content: (
      <Columns
        main={[<RunningPanel />, <CastPanel />]}
        side={[<EffectPanel />, <CounterPanel />, <HexPanel />]}
      />
    ),
  },
  mojo: { tab: 'Mojo', content: <MojoView /> },
  kit: { tab: 'Kit', content: <KitView /> },
  wizard: { tab: 'Wizard', content: <WizardView /> },
  scene: { tab: 'Scene', content: <SceneView /> },
  pins: { tab: 'Pins', content: <PinsPanel /> },
  log: { tab: 'Log', content: <LogView /> },
  add: { under: 'kit', content: <Panel title="Add spells and items" children={<EntryPicker />} /> },
  sheet: { under: 'wizard', content: <PrintView /> },
};
for (const view of Object.keys(MAKING_STEPS))
  VIEWS[view] = { under: 'wizard', content: <MakingView view={view} /> };

function Playing(): JSX.Element {
  const { id, wizard, query, go } = useWizard();
  const view = Object.keys(VIEWS).find((each) => each === query.get('view')) ?? 'cast';
  const { content, under = view } = VIEWS[view] ?? {};
  const tabs = Object.entries(VIEWS).filter(([, { tab }]) => tab);
  const borrowed = borrowedMojo(wizard);
  const totals = [
    {
      label: 'Mojo',
      id: 'mojo',
      value: [wizard.mojo, <small> of {wizard.pool}</small>, borrowed > 0 && ` + ${borrowed}`],
    },
    { label: 'Action Dice', id: 'action-dice', value: wizard.actionDice },
  ];
  return (
    <>
      <div class="pinned vitals" style={{ '--mojo': `${(100 * wizard.mojo) / (wizard.pool || 1)}%` }}>
        <strong id="wizard-name" class="one-line">
          {nameOf(wizard)}
        </strong>
        <Totals totals={totals} />
        <UndoButton store={journalStore} />
      </div>
      <nav class="views" aria-label="Journal">
        {tabs.map(([each, { tab }]) => (
          <button
            type="button"
            aria-current={each === under ? 'page' : undefined}
            onClick={() => go(each)}
            children={tab}
          />
        ))}
      </nav>
      <LastMessage />
      {/* Another wizard starts each view afresh, but the scene is everyone's. */}
      <div key={view === 'scene' ? view : id}>{content}</div>
    </>
  );
}

function NoWizard(): JSX.Element {
  const { journal, query, go } = useJournal();
  const start = (
    <Panel title="Make a wizard">
      <p>It takes about three minutes. The journal then rolls their spells and counts their Mojo.</p>
      <NewWizard primary label="Make a wizard" />
      <div class="actions fill">
        <RuleLink class="button" to="characters/" children="Play a ready-made caster" />
        <Button onClick={() => go('scene')}>Run a scene as the GM</Button>
      </div>
    </Panel>
  );
  const main = journal.shared.pins.length > 0 ? [<PinsPanel />, start] : [start, <PinsPanel />];
  return (
    <>
      {(journalStore.next('undo') ?? journalStore.next('redo')) && <UndoButton store={journalStore} />}
      <LastMessage />
      {query.get('view') === 'scene' && <SceneView />}
      <Columns main={main} side={<FilesPanel />} />
    </>
  );
}

function JournalTool({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const open = useOpenJournal(ruleset);
  return (
    <JournalContext.Provider value={open}>
      {/* A character from a link counts as there from the start, so the first warning is not scrolled past. */}
      <StoreNotices key={open.query.get('character') ?? ''} store={journalStore} />
      <ReadyMade>{open.current ? <Playing /> : <NoWizard />}</ReadyMade>
    </JournalContext.Provider>
  );
}

export default asTool(JournalTool);
