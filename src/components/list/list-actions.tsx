import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ExportFormat } from '../../client/export-entries.ts';
import type { Row } from '../../search/list/listing.ts';

const FORMATS: [ExportFormat, string][] = [
  ['json', 'JSON'],
  ['markdown', 'Markdown'],
  ['csv', 'CSV'],
];

interface Props {
  /** `system/kind`. */
  list: string;
  title: string;
  /** All that pass the filters, drawn or not. */
  rows: readonly Row[];
}

export function ListActions({ list, title, rows }: Props): JSX.Element {
  const [hasFailed, setFailed] = useState(false);

  function action(name: string, act: (ids: string[]) => Promise<void>): JSX.Element {
    const run = (): Promise<void> =>
      act(rows.map(({ slug }) => `${list}/${slug}`)).then(
        () => setFailed(false),
        () => setFailed(true),
      );
    return (
      <button type="button" class="link" onClick={run}>
        {name}
      </button>
    );
  }

  return (
    <p class="exports inline-list small needs-js">
      {action('Print', async (ids) => (await import('../../client/print-link.ts')).openPrintPage(ids))}
      this list, or download it as
      {FORMATS.map(([format, name]) =>
        action(name, async (ids) =>
          (await import('../../client/export-entries.ts')).exportEntries(list, ids, format, title),
        ),
      )}
      {hasFailed && <span role="alert"> The entries could not be loaded. Check your connection.</span>}
    </p>
  );
}
