import type { Context } from '../core/system.ts';
import { entryOf, judgeEntry, readEntry, type Reading } from './entries.ts';
import type { Filed } from './layer.ts';
import type { Library } from './library.ts';
import type { Judgement } from './verdicts.ts';

/** Checks a layer's entries. An engine may ask for another entry's figures, so each is judged on first demand. */
export function takeInEntries(library: Library, layer: readonly Filed[]): void {
  const readings = new Map<string, Reading>();
  const broken = new Set<string>();
  for (const filed of layer) {
    const kind = filed.system.kinds.find(({ id }) => id === filed.folder);
    if (!kind) continue;
    const reading = filed.draft.guard(() => readEntry(filed, kind, library));
    if (reading) readings.set(filed.id, reading);
    else broken.add(filed.id);
  }

  const judgements = new Map<Reading, Judgement | undefined>();

  function judgementOf(reading: Reading): Judgement | undefined {
    if (judgements.has(reading)) return judgements.get(reading);
    // Set first, so that two entries that ask for one another find no figures rather than loop.
    judgements.set(reading, undefined);
    if (!reading.restsOn || reading.restsOn.some((id) => broken.has(id))) return undefined;
    const judgement = reading.filed.draft.guard(() => judgeEntry(reading, library, finderFor(reading)));
    judgements.set(reading, judgement);
    return judgement;
  }

  function finderFor({ filed }: Reading): Context['find'] {
    return (link) => {
      const id = library.catalogue.idOf(link, filed.id);
      const other = readings.get(id);
      if (!other) return library.entries.get(id);
      return { name: other.data.name, data: other.data, checks: judgementOf(other)?.checks ?? [] };
    };
  }

  for (const [id, reading] of readings) {
    const judgement = judgementOf(reading);
    const entry =
      judgement && reading.filed.draft.guard(() => entryOf(reading, judgement, library, finderFor(reading)));
    if (entry) library.entries.set(id, entry);
  }
}
