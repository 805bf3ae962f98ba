import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ExportFormat } from '../../core/export.ts';
import type { Row } from '../../search/listing.ts';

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

  async function save(format: ExportFormat): Promise<void> {
    const { exportEntries } = await import('../client/export-entries.ts');
    const ids = rows.map(({ slug }) => `${list}/${slug}`);
    await exportEntries(list, ids, format, title);
  }

  return (
    <p class="exports small needs-js">
      Download this list as{' '}
      {FORMATS.map(([format, name]) => (
        <button
          type="button"
          class="link"
          onClick={() =>
            save(format).then(
              () => setFailed(false),
              () => setFailed(true),
            )
          }
        >
          {name}
        </button>
      ))}
      {hasFailed && <span role="alert"> The entries could not be loaded. Check your connection.</span>}
    </p>
  );
}
