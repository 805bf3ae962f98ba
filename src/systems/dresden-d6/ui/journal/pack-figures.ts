import { useEffect } from 'preact/hooks';
import { packTitles } from '../../../../client/site.ts';
import { OpenError } from '../../../../client/storage/roster-format.ts';
import { isSame } from '../../../../client/storage/roster.ts';
import type { Pin, Wizard } from '../../play/journal.ts';
import { changeJournal, currentJournal } from './store.ts';

/** A pack may be removed at any time, so the figures that its update brings are saved as soon as they are seen. */
export function useKeepPackFigures(site: ReadonlyMap<string, Pin>): void {
  useEffect(() => {
    const isStale = ({ holdings }: Wizard): boolean =>
      holdings.some(
        ({ id, play }) =>
          packTitles.has(`dresden-d6/${id}`) && site.has(id) && !isSame(play, site.get(id)?.play),
      );
    const stale = currentJournal()
      .wizards.filter(isStale)
      .map(({ id }) => id);
    if (stale.length === 0) return;
    // The journal comes with the new figures, and a wizard that is copied is written back.
    const copy = (wizard: Wizard): Wizard => (stale.includes(wizard.id) ? { ...wizard } : wizard);
    try {
      changeJournal(
        'Follow a pack',
        (journal) => ({ ...journal, wizards: journal.wizards.map(copy) }),
        site,
        'quiet',
      );
    } catch (error) {
      // Figures that the journal cannot hold leave its copy as it was.
      if (!(error instanceof OpenError)) throw error;
    }
  }, [site]);
}
