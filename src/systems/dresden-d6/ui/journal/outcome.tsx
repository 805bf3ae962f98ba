import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { RuleLink, RulingLink } from '../../../../components/links.tsx';
import type { LogLine, Remark } from '../../play/journal.ts';
import { currentWizard } from '../../play/wizard.ts';
import { Faces } from './faces.tsx';
import { useJournal } from './journal-context.ts';

/** The sentence is the link to its rule. */
export function RemarkText({ text, rule, ruling, faces }: Remark): JSX.Element {
  if (faces) return <Faces faces={faces} text={text} />;
  return (
    <span class="remark">
      {rule ? <RuleLink to={rule}>{text}</RuleLink> : text} {ruling && <RulingLink id={ruling} />}
    </span>
  );
}

export function Remarks({ remarks, inline }: { remarks: Remark[]; inline?: boolean }): JSX.Element | null {
  if (remarks.length === 0) return null;
  return (
    <ul class={inline ? 'remarks inline' : 'remarks'}>
      {remarks.map((remark, index) => (
        <li key={index}>
          <RemarkText {...remark} />
        </li>
      ))}
    </ul>
  );
}

export function LogEntry({ line: { text, tone, remarks } }: { line: LogLine }): JSX.Element {
  return (
    <div class={`notice ${tone ?? ''}`}>
      <strong>{text}</strong>
      <Remarks remarks={remarks} />
    </div>
  );
}

/**
 * What came of the last action, if it was on this topic. It is read from the log, so it survives a reload.
 * Given `lines`, it shows those instead: the last in full, and the others' headlines.
 */
export function Outcome({ topic, lines }: { topic: string; lines?: LogLine[] }): JSX.Element {
  const { journal, refusal } = useJournal();
  const last = (lines ?? currentWizard(journal)?.log)?.at(-1);
  const refused = refusal?.topic === topic ? refusal : undefined;
  const latest = !refused && last?.topic === topic ? last : undefined;

  const place = useRef<HTMLDivElement>(null);
  const said = JSON.stringify(refused ?? latest);
  const before = useRef(said);
  useEffect(() => {
    if (said && said !== before.current) place.current?.scrollIntoView({ block: 'nearest' });
    before.current = said;
  }, [said]);

  return (
    <div class="outcome" data-topic={topic} role="status" ref={place}>
      {refused && (
        <div class="notice error">
          <RemarkText {...refused} />
        </div>
      )}
      {latest && <LogEntry line={latest} />}
      {lines
        ?.slice(0, -1)
        .toReversed()
        .map(({ text }, index) => (
          <small key={index}>{text}</small>
        ))}
    </div>
  );
}
