import { openPrintPage } from '../../../../client/print-link.ts';
import type { Ruleset } from '../../charts.ts';
import type { Pin } from '../../play/journal.ts';

/** A design that no longer adds up goes by its id, so that the print page names it as left out. */
export async function printEntries(entries: Pin[], ruleset: Ruleset): Promise<void> {
  const designs = await Promise.all(
    entries.map(
      async (pin) => pin.design && (await import('../designer/design-record.ts')).designRecord(pin, ruleset),
    ),
  );
  const ids = entries.filter((_, index) => !designs[index]).map(({ id }) => `dresden-d6/${id}`);
  openPrintPage(
    ids,
    designs.flatMap((record) => record || []),
  );
}
