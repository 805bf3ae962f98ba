import { spansOf, type Span } from '../model/text/prose.ts';
import { textsOf, type EntryRecord } from './records.ts';

/** Plain text, or text with bold and italics. */
export type Words = string | Span[];

/** An entry as text for a card or a booklet. */
export interface Printable {
  name: string;
  /** "Spell". */
  label: string;
  /** Those marked `figure` are set large. */
  stats: { label: string; value: Words; figure?: boolean }[];
  texts: { heading: string; lines: Words[] }[];
}

export function printableOf(record: EntryRecord, label: string): Printable {
  const { name, view, checks, slips } = record;
  const errata = [
    ...checks
      .filter(({ verdict }) => verdict === 'erratum')
      .map((check) => `${check.label}: printed ${check.printed}; the rules give ${check.computed}.`),
    ...slips.map(({ message }) => message),
  ];
  const texts = [
    ...textsOf(record),
    { heading: 'About', lines: view.lead ? view.lead.split('\n').map(spansOf) : [] },
    { heading: 'Errata', lines: errata },
  ];
  return {
    name,
    label,
    stats: view.stats.map(({ label, value, figure }) => ({
      label,
      value: spansOf(value),
      figure: Boolean(figure),
    })),
    texts: texts.filter(({ lines }) => lines.length > 0),
  };
}
