import type { JSX } from 'preact';
import { MOST } from '../../play/limits.ts';
import { useWizard } from './journal-context.ts';
import { Told } from './outcome.tsx';

export function LogView(): JSX.Element {
  const { log } = useWizard().wizard;
  return (
    <section class="prose" aria-label="Log">
      <h2>Log</h2>
      <p class="small">
        {log.length > 0
          ? `Newest first. It keeps the last ${MOST.logLines}.`
          : 'What you cast, use and regain is written here.'}
      </p>
      <ol class="log" id="log">
        {log.toReversed().map((line, index) => (
          <li key={index}>
            <Told line={line} />
          </li>
        ))}
      </ol>
    </section>
  );
}
