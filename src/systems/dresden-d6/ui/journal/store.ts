/** The journal in this browser, and the changes that its own page and others make to it. */
import { OpenError } from '../../../../client/storage/roster-format.ts';
import { memberOf, withCharacter, type Member } from '../../../../client/storage/roster.ts';
import { RosterStore } from '../../../../client/storage/store.ts';
import { ReadError, Refusal } from '../../../../model/fields/read-error.ts';
import { withHint } from '../../../../model/text/wording.ts';
import type { Ruleset, WizardRuleset } from '../../charts.ts';
import { addHolding, type PlayableEntry } from '../../play/holdings.ts';
import type { Pin, PlayStats, Remark, Scene, SharedPages, Wizard } from '../../play/journal.ts';
import { latestPins, pinned, unpinned, withLatest, type Latest } from '../../play/kept-entries.ts';
import { NEW_SCENE, passTime, sceneAfter, withCaster, type TimeStep } from '../../play/scene.ts';
import { nameOf, withLogLine } from '../../play/wizard.ts';
import { LIMITS } from '../../play/limits.ts';
import { journalFormat, type Journal } from './journal-format.ts';

export const journalStore = new RosterStore(journalFormat);

export function changeWizard(journal: Journal, id: string, change: (wizard: Wizard) => Wizard): Journal {
  const member = memberOf(journal, id);
  if (!member) throw new Refusal('That wizard is no longer in the journal.');
  return withCharacter(journal, id, change(member.character));
}

export function changeShared(journal: Journal, change: Partial<SharedPages>): Journal {
  return { ...journal, shared: { ...journal.shared, ...change } };
}

export function changePins(journal: Journal, latest: Latest, change: (pins: Pin[]) => Pin[]): Journal {
  return changeShared(journal, { pins: change(latestPins(journal.shared.pins, latest)) });
}

export function addWizard(journal: Journal, id: string, wizard: Wizard, uid: string = id): Journal {
  if (journal.members.length >= LIMITS.wizards)
    throw new Refusal(`A journal holds at most ${LIMITS.wizards} wizards.`);
  return withCharacter(journal, id, wizard, uid);
}

export function changeScene(journal: Journal, change: (scene: Scene) => Scene): Journal {
  return changeShared(journal, { scene: change(journal.shared.scene ?? NEW_SCENE) });
}

/** Adds a wizard to the journal and to a side of the scene. A name that is taken gets a number: "Thug 2". */
export function addCaster(
  journal: Journal,
  id: string,
  wizard: Wizard,
  isFoe: boolean,
  uid: string = id,
): Journal {
  const taken = new Set(journal.members.map(({ character }) => nameOf(character)));
  const stem = nameOf(wizard)
    .replace(/ \d+$/, '')
    .slice(0, LIMITS.name - 10);
  let name = nameOf(wizard);
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  return changeScene(addWizard(journal, id, { ...wizard, name }, uid), (scene) =>
    withCaster(scene, uid, isFoe),
  );
}

/** The scene's casters in their order, leaving out any who have been deleted. */
export function sceneMembers({ members, shared }: Journal): (Member<Wizard> & { isFoe: boolean })[] {
  return (shared.scene?.casters ?? []).flatMap(({ id, isFoe }) =>
    members.filter(({ uid }) => uid === id).map((member) => ({ ...member, isFoe })),
  );
}

/** The wizards for whom time passes together: this one or, if they are in the scene, everyone in it. */
export function companyOf(journal: Journal, id: string): { ids: string[]; isScene: boolean } {
  const ids = sceneMembers(journal).map((member) => member.id);
  return ids.includes(id) ? { ids, isScene: true } : { ids: [id], isScene: false };
}

export function afterTimeStep(journal: Journal, id: string, unit: TimeStep, ruleset: Ruleset): Journal {
  const { ids, isScene } = companyOf(journal, id);
  const pass = (wizard: Wizard): Wizard => withLogLine(passTime(wizard, unit, ruleset));
  const counted = isScene ? changeScene(journal, (scene) => sceneAfter(scene, unit, ruleset)) : journal;
  return ids.reduce((now, each) => changeWizard(now, each, pass), counted);
}

/** Why a change was not made, for the player. Any other error is a bug, and is passed on. */
export function refusalOf(error: unknown): Remark {
  if (error instanceof OpenError)
    return { text: 'That is more than the journal can hold, so nothing has changed.' };
  if (error instanceof Refusal) return { text: error.message, rule: error.rule, ruling: error.ruling };
  if (error instanceof ReadError) return { text: withHint(error) };
  throw error;
}

export interface Report {
  tone: 'success' | 'warning' | 'error';
  text: string;
  /** The journal's view that shows the result. */
  view?: string;
}

/** Makes a change from outside the journal's own page, where nothing else would say that it was not saved. */
function saveFromPage(label: string, change: (journal: Journal) => Journal): Report | undefined {
  try {
    journalStore.refresh();
    if (journalStore.unopened === undefined) journalStore.update(label, change);
  } catch (error) {
    return { tone: 'error', text: refusalOf(error).text };
  }
  return journalStore.saveError ? { tone: 'error', text: journalStore.saveError } : undefined;
}

export function savePin(pin: Pin, isPinned: boolean, latest: Latest = new Map()): Report {
  const failure = saveFromPage(`${isPinned ? 'Pin' : 'Unpin'} ${pin.name}`, (journal) =>
    changePins(journal, latest, (pins) => (isPinned ? pinned(pins, pin) : unpinned(pins, pin.id))),
  );
  return { tone: 'success', text: isPinned ? 'Pinned.' : 'Unpinned.', view: 'pins', ...failure };
}

/** Writes an entry into the current wizard's journal. With no wizard yet, it is pinned. */
export function addToJournal(
  entry: PlayableEntry,
  ruleset: WizardRuleset,
  latest: Latest = new Map(),
): Report {
  const id = journalStore.current?.id;
  let report: Report = {
    tone: 'success',
    text: `${entry.name} is pinned. Make a wizard in the journal to use it.`,
  };
  function add(wizard: Wizard): Wizard {
    const result = addHolding(withLatest(wizard, latest), entry, ruleset);
    const sentences = [result, ...result.remarks].map(({ text }) => text);
    report = { tone: result.tone ?? 'success', text: `${nameOf(wizard)}: ${sentences.join(' ')}` };
    return withLogLine(result);
  }
  const failure = saveFromPage(`Add ${entry.name}`, (journal) => {
    // A design may be pinned as well as held, and both are the one design.
    const isPinned = entry.design && journal.shared.pins.some((pin) => pin.id === entry.id);
    const next = id && !isPinned ? journal : changePins(journal, latest, (pins) => pinned(pins, entry));
    return id ? changeWizard(next, id, add) : next;
  });
  return { ...report, view: entry.play.kind === 'feats' ? 'wizard' : 'kit', ...failure };
}

interface SavedDesign {
  /** Given when the design is first saved, and carried in the designer's address as `id`. */
  id: string;
  name: string;
  /** Opens the design again: `tools/designer?name=...`. */
  link: string;
  play: PlayStats;
}

const designId = ({ id, play }: Pick<SavedDesign, 'id' | 'play'>): string => `designs/${play.kind}/${id}`;

/** The copy that saving this design would replace. */
export function savedCopy(design: Pick<SavedDesign, 'id' | 'play'>): Pin | undefined {
  const kept = [...(journalStore.current?.character.holdings ?? []), ...journalStore.state.shared.pins];
  return kept.find(({ id }) => id === designId(design));
}

export function saveDesign(design: SavedDesign, ruleset: WizardRuleset): Report {
  const name = design.name.trim().slice(0, LIMITS.name) || 'Unnamed';
  return addToJournal({ id: designId(design), name, design: design.link, play: design.play }, ruleset);
}
