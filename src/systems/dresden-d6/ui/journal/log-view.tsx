import type { JSX } from 'preact';
import { LIMITS } from '../../play/limits.ts';
import { useWizard } from './journal-context.ts';
import { LogEntry } from './outcome.tsx';

export function LogView(): JSX.Element {
  const { log } = useWizard().wizard;
  return (
    <section class="prose" aria-label="Log">
      <h2>Log</h2>
      <p class="small">
        {log.length > 0
          ? `Newest first. It keeps the last ${LIMITS.logLines}.`
          : 'What you cast, use and regain is written here.'}
      </p>
      <ol class="log" id="log">
        {log.toReversed().map((line, index) => (
          <li key={index}>
            <LogEntry line={line} />
          </li>
        ))}
      </ol>
    </section>
  );
}
