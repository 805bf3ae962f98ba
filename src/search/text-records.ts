/** What the build hands to Pagefind. */
import { DICE_FILTER, languageOf } from './full-text.ts';
import type { SearchRecord } from './records.ts';
import { isDice, wordsOf } from './words.ts';

export interface TextRecord {
  url: string;
  content: string;
  language: string;
  meta: Record<string, string>;
  filters: Record<string, string[]>;
}

export function textRecordsOf(records: readonly SearchRecord[], part: number): TextRecord[] {
  return records
    .filter(({ hit }) => hit.type !== 'list')
    .map(({ hit, aliases, keywords = [], text, fields }) => {
      const figures = `${hit.name} ${text}`.match(/\b\d+d\S*(?: \+ \S+)?/gi) ?? [];
      const dice = [...new Set(wordsOf(figures.join(' ')).filter(isDice))];
      const filters = Object.entries({ ...fields, system: [hit.system], [DICE_FILTER]: dice });
      return {
        // Pagefind would index metadata as words, but keeps this untouched: so the whole hit travels here.
        url: JSON.stringify(hit),
        content: text || hit.name,
        language: languageOf(part),
        meta: { title: hit.name, keywords: [...aliases, ...keywords].join(', ') },
        filters: Object.fromEntries(filters.filter(([, values]) => values.length > 0)),
      };
    });
}
