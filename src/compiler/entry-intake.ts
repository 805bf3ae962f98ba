import type { Check } from '../model/figure.ts';
import type { Context } from '../model/system.ts';
import type { Judgement } from './audit.ts';
import { fault } from './content-file.ts';
import { entryOf, judgeEntry, readEntry, type Reading } from './entries.ts';
import { reportNamesakes, reportRequirementCircles } from './entry-conflicts.ts';
import type { Filed } from './layer.ts';
import type { Library } from './library.ts';

function reportCircle({ filed, kind, data }: Reading, link: string, name: string): void {
  if (filed.draft.diagnostics.some(({ code }) => code === 'circular-link')) return;
  const path = kind.references?.(data).find((each) => each.link === link)?.path ?? [];
  const message = `This entry's figures rest on those of ${name}, which rest on this entry's.`;
  filed.draft.report({ ...fault('circular-link', message, 'Remove one of the links.'), path });
}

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

  reportNamesakes(readings, library);
  reportRequirementCircles(readings, library);

  const judgements = new Map<Reading, Judgement | undefined>();
  const underWay = new Set<Reading>();

  function judgementOf(reading: Reading): Judgement | undefined {
    if (judgements.has(reading)) return judgements.get(reading);
    // Set first, so that two entries that ask for one another find no figures rather than loop.
    judgements.set(reading, undefined);
    if (!reading.restsOn || reading.restsOn.some((id) => broken.has(id))) return undefined;
    underWay.add(reading);
    const judgement = reading.filed.draft.guard(() => judgeEntry(reading, library, finderFor(reading)));
    underWay.delete(reading);
    judgements.set(reading, judgement);
    return judgement;
  }

  function finderFor(reading: Reading): Context['find'] {
    const { filed } = reading;
    return (link) => {
      const id = library.catalogue.idOf(link, filed.id);
      const other = readings.get(id);
      if (!other) return library.entries.get(id);
      const { name } = other.data;
      // Only figures can go round in a circle, so they are worked out when asked for, and not before.
      return {
        name,
        data: other.data,
        get checks(): Check[] {
          if (underWay.has(other)) reportCircle(reading, link, name);
          return judgementOf(other)?.checks ?? [];
        },
      };
    };
  }

  for (const [id, reading] of readings) {
    const judgement = judgementOf(reading);
    const entry =
      judgement && reading.filed.draft.guard(() => entryOf(reading, judgement, library, finderFor(reading)));
    if (entry) library.entries.set(id, entry);
  }
}
