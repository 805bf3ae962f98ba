import { slugify } from '../model/text/fold.ts';
import { asCsv } from './csv.ts';
import { asMarkdown } from './markdown.ts';
import type { EntryRecord } from './records.ts';

export type ExportFormat = 'json' | 'markdown' | 'csv';

export interface Exported {
  name: string;
  type: string;
  text: string;
}

/** A file of the given entries. `title` names it. */
export function exportOf(records: readonly EntryRecord[], format: ExportFormat, title: string): Exported {
  const name = slugify(title) || 'entries';
  if (format === 'markdown')
    return { name: `${name}.md`, type: 'text/markdown', text: asMarkdown(records, title) };
  if (format === 'csv') return { name: `${name}.csv`, type: 'text/csv', text: asCsv(records) };
  return { name: `${name}.json`, type: 'application/json', text: `${JSON.stringify(records, null, 2)}\n` };
}
