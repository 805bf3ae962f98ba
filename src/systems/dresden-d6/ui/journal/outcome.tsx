/** What came of an action: its line in the log, with the rule behind each remark. */
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { RuleLink, RulingLink } from '../../../../components/links.tsx';
import type { Remark } from '../../play/journal.ts';
import { LIMITS } from '../../play/limits.ts';
import { RolledFaces } from './faces.tsx';
import { useJournal, useWizard, type Message } from './journal-context.ts';
import { Panel } from './layout.tsx';

/** The sentence is the link to its rule. */
export function RemarkText({ text, rule, ruling, faces }: Remark): JSX.Element {
  if (faces) return <RolledFaces faces={faces} text={text} />;
  return (
    <span class="remark">
      {rule ? <RuleLink to={rule}>{text}</RuleLink> : text} {ruling && <RulingLink id={ruling} />}
    </span>
  );
}

export function Remarks({ remarks, inline }: { remarks: Remark[]; inline?: boolean }): JSX.Element | null {
  if (remarks.length === 0) return null;
  return (
    <ul class={inline ? 'remarks inline-list' : 'remarks'}>
      {remarks.map((remark, index) => (
        <li key={index}>
          <RemarkText {...remark} />
        </li>
      ))}
    </ul>
  );
}

export function LogEntry({ line: { text, tone, remarks = [] } }: { line: Message }): JSX.Element {
  return (
    <div class={`notice ${tone ?? ''}`}>
      <strong>{text}</strong>
      <Remarks remarks={remarks} />
    </div>
  );
}

/** It lies over the top of the page, where it moves no control, until the next tap elsewhere. */
export function LastMessage(): JSX.Element {
  const { message, say } = useJournal();
  useLayoutEffect(() => {
    const close = ({ target }: Event): unknown => (target as Element).closest('#message') ?? say();
    addEventListener('pointerdown', close, true);
    return () => removeEventListener('pointerdown', close, true);
  }, []);
  return (
    <div id="message" role="status">
      {message && [
        <button type="button" class="link" aria-label="Close" onClick={() => say()} children="×" />,
        <LogEntry line={message} />,
      ]}
    </div>
  );
}

export function LogView(): JSX.Element {
  const { log } = useWizard().wizard;
  return (
    <Panel title="Log">
      <p class="small">The last {LIMITS.logLines} things that you cast, used or regained, newest first.</p>
      <ol class="log" id="log">
        {log.toReversed().map((line, index) => (
          <li key={index}>
            <LogEntry line={line} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}
