import { plainText } from '../../core/prose.ts';
import { textsOf, type EntryRecord } from '../../core/records.ts';

/** An entry as plain text for a card or a booklet. */
export interface Printable {
  name: string;
  /** "Spell". */
  label: string;
  /** Those marked `figure` are set large. */
  stats: { label: string; value: string; figure?: boolean }[];
  texts: { heading: string; lines: string[] }[];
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
    { heading: 'About', lines: view.lead ? plainText(view.lead).split('\n') : [] },
    { heading: 'Errata', lines: errata },
  ];
  return {
    name,
    label,
    stats: view.stats.map(({ label, value, figure }) => ({
      label,
      value: plainText(value),
      figure: Boolean(figure),
    })),
    texts: texts.filter(({ lines }) => lines.length > 0),
  };
}
