import { OpenError, rosterFormat, withLastingIds } from '../../../../client/storage/roster-format.ts';
import type { Roster } from '../../../../client/storage/roster.ts';
import { counted } from '../../../../model/text/wording.ts';
import { sharedSchema, wizardSchema, type SharedPages, type Wizard } from '../../play/journal.ts';
import { latestKey, withImportedPins } from '../../play/kept-entries.ts';
import { JOURNAL_NAME, JOURNAL_VERSION, LIMITS } from '../../play/limits.ts';

export type Journal = Roster<Wizard, SharedPages>;
type FirstJournal = SharedPages & { wizards: (Wizard & { id: string })[]; current?: string };

const EMPTY: SharedPages = { wild: 'complication', pins: [] };

function merge(present: SharedPages, imported: SharedPages): { shared: SharedPages; notes: string[] } {
  if (new Set([...present.pins, ...imported.pins].map(latestKey)).size > LIMITS.entries)
    throw new OpenError(`it would pass the limit of ${LIMITS.entries} pins`);
  const pins = withImportedPins(present.pins, imported.pins);
  const added = pins.length - present.pins.length;
  // A rule that the reader has left alone gives way to one that was chosen.
  const wild = present.wild === EMPTY.wild ? imported.wild : present.wild;
  const scene = present.scene ?? imported.scene;
  const notes = [
    added > 0 && `${counted(added, 'pin')} added.`,
    scene !== present.scene && 'The scene is now the file’s.',
    wild !== present.wild && 'The Wild Die rule is now the file’s.',
  ];
  return { shared: { wild, pins, scene }, notes: notes.filter((note) => note !== false) };
}

function errors({ mojo, pool }: Wizard): string[] {
  return mojo > pool ? [`${mojo} Mojo is more than a pool of ${pool} holds.`] : [];
}

export const journalFormat = rosterFormat<Wizard, SharedPages>(JOURNAL_NAME, JOURNAL_VERSION, wizardSchema, {
  errors,
  mostMembers: LIMITS.wizards,
  shared: { label: 'Pins and the scene', schema: sharedSchema, empty: EMPTY, merge },
  migrations: {
    1: ({ wizards, current, ...shared }: FirstJournal) =>
      withLastingIds({
        members: wizards.map(({ id, ...character }) => ({ id, character })),
        shared,
        lastUsed: current ?? wizards[0]?.id,
      }),
  },
});
