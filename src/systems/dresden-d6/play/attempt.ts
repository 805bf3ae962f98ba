/** One wizard's roll, difficulty, Mojo and chance for one spell. Every page and tool that shows them asks here. */
import { signed } from '../../../model/text/wording.ts';
import type { WizardRuleset } from '../charts.ts';
import { mojoShare } from '../engine/mojo-share.ts';
import { chanceInPlay, chanceOf, wildRuleOf } from '../engine/odds.ts';
import { formatDice, MOST_DICE, skillLabel, type Dice, type WildRule } from '../notation/dice-and-skills.ts';
import type { Holding, PlayStatsOf, Remark, Wizard } from './journal.ts';
import { mojoToHand, readyOf } from './wizard.ts';

export type SpellStats = PlayStatsOf<'spells'>;
type Focus = Holding<PlayStatsOf<'focus-items'>>;

export const NO_FOCUS = 'none';
/** One that the journal does not hold: it earns the discount, and has no dice to add. */
export const OTHER_FOCUS = 'other';

export interface Circumstances {
  wild?: WildRule;
  /** A held focus's id, `NO_FOCUS` or `OTHER_FOCUS`. Left out, the best that is carried and fits, or none. */
  focus?: string;
  /** Dice from the GM, of either sign. */
  otherDice?: number;
  sponsorDice?: number;
}

export interface Attempt {
  pool: Dice;
  difficulty: number;
  mojo: number;
  /** The wizard has that much Mojo now. */
  affordable: boolean;
  /** From 0 to 1, and as play shows it: "94%". */
  chance: number;
  shownChance: string;
  /** The focus in use, named as in `Circumstances`. */
  focus: string;
  /** The dice of the effect, with a beam's and a focus's, and their sum in words. */
  effect?: Dice & { working: string };
  /** The table's rule, or else the one asked for. */
  wild: WildRule;
  sponsorDice: number;
  /** A line for the skill, then one for each thing that changes the figures. */
  remarks: Modifier[];
  /** Set where house rules have changed the spell's price. `stock` is the book's, if the two can be compared. */
  house?: { stock?: string };
}

/** A focus helps only the skills and elements that it was made for. What either side leaves unsaid fits (E12). */
export function isAttuned(
  { skills, elements }: Pick<Focus['play'], 'skills' | 'elements'>,
  spell: Pick<SpellStats, 'elements'> & Partial<Pick<SpellStats, 'skill'>>,
): boolean {
  const fits = (own: string[], used: string[]): boolean =>
    own.length === 0 || used.length === 0 || used.some((id) => own.includes(id));
  return fits(skills, spell.skill ? [spell.skill] : []) && fits(elements, spell.elements.flat());
}

/** The carried foci that are attuned to the spell, best first: one that helps the roll, then the strongest. */
export function fittingFoci(wizard: Wizard, spell: Pick<SpellStats, 'skill' | 'elements'>): Focus[] {
  return readyOf(wizard, 'focus-items')
    .filter(({ play }) => isAttuned(play, spell))
    .sort(
      ({ play: one }, { play: other }) =>
        Number(other.toRoll) - Number(one.toRoll) || other.bonus.dice - one.bonus.dice,
    );
}

interface Modifier extends Remark, Partial<Dice> {
  difficulty?: number;
}

function skillTerm({ skills, attribute }: Wizard, { skill }: SpellStats, difficulty: number): Modifier {
  const known = skills[skill];
  if (known)
    return { ...known, text: `${skillLabel(skill)} ${formatDice(known)}`, rule: 'rules/casting#how-to-cast' };
  const text = `No ${skillLabel(skill)}: Magic Manipulation ${formatDice(attribute)}, ${signed(difficulty)} difficulty`;
  return { ...attribute, difficulty, text, rule: 'rules/casting#improvising-a-spell', ruling: 'E17' };
}

function elementTerms(
  { elements }: Wizard,
  spell: SpellStats,
  { dice, value }: WizardRuleset['charts']['casting']['unfamiliar-element'],
): Modifier[] {
  if (spell.elements.every((anyOf) => anyOf.some((id) => elements.includes(id)))) return [];
  const penalties = [dice && `−${dice}D`, value && `${signed(value)} difficulty`].filter(Boolean);
  const text = `Unfamiliar element ${penalties.join(', ') || 'at no penalty'}`;
  return [{ dice: -dice, difficulty: value, text, rule: 'rules/characters#elements', ruling: 'E04' }];
}

function focusTerm(held: Focus | undefined, chosen: string | undefined): Modifier {
  const rule = 'rules/focus-items';
  if (held) {
    const { bonus, toRoll } = held.play;
    const text = `${held.name} +${formatDice(bonus)}${toRoll ? '' : ' to the effect'}`;
    return { ...(toRoll && bonus), text, rule, ruling: 'E11' };
  }
  if (chosen === OTHER_FOCUS) return { text: 'Another focus: its discount, but no dice', rule };
  if (chosen === NO_FOCUS) return { text: 'No focus, so no discount', rule };
  return { text: 'No focus that fits, so no discount', rule, ruling: 'E12' };
}

function circumstanceTerms({ wounds }: Wizard, { sponsorDice, otherDice }: Circumstances): Modifier[] {
  const terms: Modifier[] = [];
  if (wounds) terms.push({ dice: -wounds, text: `Wounds −${wounds}D`, ruling: 'E101' });
  if (sponsorDice) {
    const rule = 'rules/sponsored-magic#if-you-already-cast';
    terms.push({ dice: sponsorDice, text: `Sponsor +${sponsorDice}D`, rule });
  }
  if (otherDice) terms.push({ dice: otherDice, text: `Other dice ${signed(otherDice)}D` });
  return terms;
}

function effectOf({ effect, beam = 0 }: SpellStats, focus: Focus | undefined): Attempt['effect'] {
  if (!effect) return undefined;
  const bonus = focus && !focus.play.toRoll ? focus.play.bonus : undefined;
  const parts = [
    formatDice(effect),
    beam > 0 && `${beam}D for the beam`,
    bonus && `${formatDice(bonus)} for ${focus?.name}`,
  ];
  return {
    dice: effect.dice + beam + (bonus?.dice ?? 0),
    pips: effect.pips + (bonus?.pips ?? 0),
    working: parts.filter(Boolean).join(' + '),
  };
}

/** Nothing where the spell has no difficulty in these circumstances. */
export function attemptOf(
  wizard: Wizard,
  spell: SpellStats,
  ruleset: WizardRuleset,
  circumstances: Circumstances = {},
): Attempt | undefined {
  const { casting } = ruleset.charts;
  const wild = wildRuleOf(ruleset, circumstances.wild ?? 'complication');
  const chosen = spell.focused ? circumstances.focus : NO_FOCUS;
  const foci = chosen === NO_FOCUS || chosen === OTHER_FOCUS ? [] : fittingFoci(wizard, spell);
  const held = foci.find(({ id }) => id === chosen) ?? foci[0];
  const focus = held?.id ?? (chosen === OTHER_FOCUS ? OTHER_FOCUS : NO_FOCUS);
  const price = focus === NO_FOCUS ? spell.bare : spell.focused;
  if (!price) return undefined;

  const terms = [
    skillTerm(wizard, spell, casting.unskilled.value),
    ...elementTerms(wizard, spell, casting['unfamiliar-element']),
    ...(spell.focused ? [focusTerm(held, chosen)] : []),
    ...circumstanceTerms(wizard, circumstances),
  ];
  const total = (part: 'dice' | 'pips' | 'difficulty'): number =>
    terms.reduce((sum, term) => sum + (term[part] ?? 0), 0);
  // A pool is bounded so that its odds are quick to sum.
  const pool = { dice: Math.min(MOST_DICE, Math.max(0, total('dice'))), pips: total('pips') };
  const difficulty = Math.max(1, price.difficulty + total('difficulty'));
  const { book } = price;
  const isListed = spell.cantrip === true || difficulty === price.difficulty;
  const mojo = isListed ? price.mojo : mojoShare(difficulty, ruleset);
  return {
    pool,
    difficulty,
    mojo,
    affordable: mojo <= mojoToHand(wizard),
    chance: chanceOf(pool, difficulty, wild),
    shownChance: chanceInPlay(pool, difficulty, wild),
    focus,
    effect: effectOf(spell, held),
    wild,
    sponsorDice: circumstances.sponsorDice ?? 0,
    remarks: terms,
    house: book && { stock: isListed ? `${book.difficulty}, ${book.mojo} Mojo` : undefined },
  };
}

/** "6D+2 against 14, 5 Mojo". */
export function attemptText({ pool, difficulty, mojo }: Attempt): string {
  return `${formatDice(pool)} against ${difficulty}, ${mojo || 'no'} Mojo`;
}

/** The link by id that opens the odds of an attempt. */
export function oddsLink({ pool, difficulty, wild }: Attempt): string {
  return `tools/odds?${new URLSearchParams({ dice: formatDice(pool), difficulty: String(difficulty), wild })}`;
}
