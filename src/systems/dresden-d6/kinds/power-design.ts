/** Prices the draft of an Item of Power through the kind's own schema. */
import type { Derivation } from '../../../model/derivation.ts';
import { hasErrors, type Problem } from '../../../model/diagnostic.ts';
import { remarksOn } from '../../../model/fields/fields.ts';
import { withReading } from '../../../model/format.ts';
import { entryYaml } from '../../../output/entry-yaml.ts';
import { itemCost, itemProblems } from '../engine/item-of-power.ts';
import { PART_LISTS, POWER_TEXTS, type Part, type PowerDraft } from '../forms/power-draft.ts';
import type { Play } from '../play/journal.ts';
import { itemOfPowerPlay } from '../play/play.ts';
import { schema } from './items-of-power.ts';

export interface PowerAppraisal {
  name: string;
  /** By the field's name in the link. While there are any, nothing is priced. */
  faults: Record<string, string>;
  cost?: Derivation;
  upgraded?: Derivation;
  problems: Problem[];
  yaml?: string;
  play?: Play;
}

function filled(part: Part): Part {
  return Object.fromEntries(
    Object.entries(part).flatMap(([key, typed]) => (typed.trim() ? [[key, typed.trim()]] : [])),
  );
}

/** A power is priced from the moment that it is added, and can be named afterwards. */
const UNNAMED: Record<string, Part> = {
  powers: { name: 'Unnamed power' },
  upgrades: { name: 'Unnamed upgrade' },
};

export function appraisePower(draft: PowerDraft): PowerAppraisal {
  const name = draft.name.trim() || 'New Item of Power';
  const lists = PART_LISTS.filter((list) => draft[list].length > 0).map((list) => {
    const parts = draft[list].map((part) => ({ ...UNNAMED[list], ...filled(part) }));
    return [list, list === 'armour' ? parts[0] : parts];
  });
  const texts = filled({ ...Object.fromEntries(POWER_TEXTS.map((key) => [key, draft[key]])), name });
  const fields = { ...texts, ...(Object.fromEntries(lists) as object) };

  const { data, error } = schema.safeParse(fields);
  if (!data) {
    const faults = error.issues.map(({ path, code, message }) => [
      path.join('.').replace(/^armour/, 'armour.0'),
      code === 'custom' ? message : 'This must be filled in.',
    ]);
    return { name, faults: Object.fromEntries(faults) as Record<string, string>, problems: [] };
  }
  const remarks = remarksOn(schema, fields).map((said) => ({ ...said, message: withReading(said) }));
  const [cost, problems] = [itemCost(data), [...remarks, ...itemProblems(data)]];
  return {
    name,
    faults: {},
    cost,
    upgraded: data.upgrades.length > 0 ? itemCost(data, data.upgrades) : undefined,
    problems,
    play: itemOfPowerPlay(data),
    yaml: hasErrors(problems) ? undefined : entryYaml({ fields: { ...fields, cost: String(cost.total) } }),
  };
}
