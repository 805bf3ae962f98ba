import { useEffect, useState } from 'preact/hooks';
import type { Ruleset } from '../../charts.ts';
import type { Pin, PlayStats } from '../../play/journal.ts';

/**
 * By link: each kept design as today's charts price it, which a house rule may have changed since it was saved.
 * The compiler loads only for a journal that holds one. Until it has, or offline, the kept copy stands.
 */
export function useDesignFigures(kept: Pin[], ruleset: Ruleset): ReadonlyMap<string, Pin> {
  const [figures, setFigures] = useState<ReadonlyMap<string, Pin>>(new Map());
  const wanted = kept.filter(({ design }) => design && !figures.has(design));
  useEffect(() => {
    async function price(pin: Pin): Promise<[string, Pin]> {
      const { designRecord } = await import('../designer/design-record.ts');
      const play = (await designRecord(pin, ruleset))?.view.hooks?.play;
      return [pin.design ?? '', play ? { ...pin, play: JSON.parse(play) as PlayStats } : pin];
    }
    if (wanted.length === 0) return;
    Promise.all(wanted.map(price)).then(
      (priced) => setFigures((before) => new Map([...before, ...priced])),
      () => {},
    );
  }, [wanted.map(({ design }) => design).join()]);
  return figures;
}
