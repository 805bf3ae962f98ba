import { useStore } from '../../../../components/kit/use-store.ts';
import type { Ruleset } from '../../charts.ts';
import { MEANS, type Means, type Resources } from '../../engine/levers.ts';
import { WILD_RULES, wildRuleOf, type WildRule } from '../../engine/odds.ts';
import { hasFocus } from '../../engine/spell.ts';
import { diceField } from '../../kinds/fields.ts';
import type { SpellEntry } from '../../kinds/spell-schema.ts';
import type { Dice } from '../../notation/dice.ts';
import { attemptOf } from '../../play/attempt.ts';
import type { Wizard } from '../../play/journal.ts';
import { spellStats } from '../../kinds/play-stats.ts';
import { usualPool } from '../../play/recovery.ts';
import { currentWizard, nameOf } from '../../play/wizard.ts';
import { currentJournal, journalStore } from '../journal/store.ts';
import { numberTyped, type Editor } from './editor.ts';

interface Roll {
  dice?: Dice;
  /** The dice when the focus is left out, and what casting without the skill adds to any difficulty. */
  bareDice?: Dice;
  surcharge: number;
  /** Where the dice come from, if not from the field. */
  note?: string;
}

/** Who is casting: what the address says, or else the journal's current wizard. */
export interface Caster extends Roll, Resources {
  fault?: string;
  mojo: number;
  percent: number;
  wild: WildRule;
}

const USUAL_PERCENT = 75;
const USUAL_MEANS: Means[] = ['vocal', 'gestures', 'material', 'focus'];

export function useCaster({ typed, design, ruleset }: Editor<SpellEntry>): Caster {
  useStore(journalStore);
  const journal = currentJournal();
  const wizard = currentWizard(journal);
  const { data: dice, error } = diceField('').safeParse(typed('my-dice'));
  const using = typed('using').split(' ');
  return {
    ...(wizard && !typed('my-dice').trim()
      ? wizardRoll(wizard, design, ruleset)
      : { dice, bareDice: dice, surcharge: 0 }),
    fault: error && `${error.issues[0]?.message} Write it as 6D, or as 4D+2 with pips.`,
    mojo: numberTyped(typed('my-mojo'), { min: 0, max: 999 }) ?? wizard?.mojo ?? usualPool(ruleset),
    percent: numberTyped(typed('chance'), { min: 1, max: 99 }) ?? USUAL_PERCENT,
    wild: wildRuleOf(ruleset, WILD_RULES.find((rule) => rule === typed('wild')) ?? journal.wild),
    helpers: numberTyped(typed('helpers'), { min: 0, max: 99 }) ?? 0,
    means: typed('using') ? MEANS.map(({ id }) => id).filter((id) => using.includes(id)) : USUAL_MEANS,
  };
}

function wizardRoll(wizard: Wizard, design: SpellEntry, ruleset: Ruleset): Roll {
  // The wizard's dice and surcharge are the same at any difficulty, so any will do to find them.
  const price = { difficulty: 1, mojo: 0 };
  const play = { ...spellStats(design, []), bare: price, focused: hasFocus(design) ? price : undefined };
  const attempt = attemptOf(wizard, play, ruleset);
  return {
    dice: attempt?.pool,
    bareDice: attemptOf(wizard, play, ruleset, { withFocus: false })?.pool,
    surcharge: (attempt?.difficulty ?? price.difficulty) - price.difficulty,
    note: `${nameOf(wizard)}: ${attempt?.remarks.map(({ text }) => text).join('; ')}`,
  };
}
