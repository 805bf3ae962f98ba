import type { JSX } from 'preact';
import { StoreFiles } from '../../../../components/kit/store-files.tsx';
import { journalStore } from './store.ts';

export function FilesPanel(): JSX.Element {
  return (
    <section class="panel" aria-label="Keep a copy">
      <h2>Keep a copy</h2>
      <p class="small">The journal lives in this browser alone. Export a file as a backup.</p>
      <StoreFiles store={journalStore} />
    </section>
  );
}
