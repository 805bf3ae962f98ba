import { openPrintPage } from '../../../../client/print-link.ts';
import { inputsOf } from '../../../../model/links.ts';
import { spansOf } from '../../../../model/text/prose.ts';
import { capitalised } from '../../../../model/text/wording.ts';
import type { Printable } from '../../../../output/printable.ts';
import { listedPrice } from '../../play/attempt.ts';
import type { Pin } from '../../play/journal.ts';

const TEXTS = { effect: 'Effect', preparation: 'The ritual', note: 'Notes', description: 'About' };

/** A design's link holds its fields as they were typed, which is how they read on a card. */
function printableDesign({ name, design = '', play }: Pin): Printable {
  const fields = inputsOf(design);
  const price = play?.kind === 'spells' ? listedPrice(play) : undefined;
  const figures = Object.entries(price ?? {}).map(([label, value]) => ({
    label: capitalised(label),
    value: String(value),
    figure: true,
  }));
  const stats = [...new Set(fields.keys())]
    .filter((key) => key !== 'name' && !Object.hasOwn(TEXTS, key))
    .map((key) => ({
      label: capitalised(key.replaceAll('-', ' ')),
      value: fields.getAll(key).filter(Boolean).join(', '),
    }));
  const texts = Object.entries(TEXTS).map(([key, heading]) => ({
    heading,
    lines: (fields.get(key) ?? '').split('\n').filter(Boolean).map(spansOf),
  }));
  return {
    name,
    label: 'Your design',
    stats: [...figures, ...stats.filter(({ value }) => value)],
    texts: texts.filter(({ lines }) => lines.length > 0),
  };
}

export function printEntries(entries: Pin[]): void {
  const ids = entries.filter(({ design }) => !design).map(({ id }) => `dresden-d6/${id}`);
  openPrintPage(ids, entries.filter(({ design }) => design).map(printableDesign));
}
