/** What a wizard rolls for a spell, and against what. */
import { signed } from '../../../model/text/wording.ts';
import type { WizardRuleset } from '../charts.ts';
import { formatDice, type Dice } from '../notation/dice.ts';
import { skillLabel } from '../notation/skill.ts';
import type { Holding, PlayStatsOf, Price, Remark, Wizard } from './journal.ts';
import { readyOf } from './wizard.ts';

export interface Circumstances {
  /** Left out, the spell is cast as its entry lists it. */
  withFocus?: boolean;
  /** Dice for wounds or from the GM, of either sign. */
  otherDice?: number;
  sponsorDice?: number;
  addedDifficulty?: number;
}

export interface Attempt {
  pool: Dice;
  difficulty: number;
  /** The listed Mojo, unless the difficulty has changed. */
  listedMojo?: number;
  sponsorDice: number;
  /** A line for the skill, then one for each thing that changes the roll. */
  remarks: Remark[];
}

/** The figures that the spell's entry leads with. */
export function listedPrice({ bare, focused, leadsBare }: PlayStatsOf<'spells'>): Price | undefined {
  return leadsBare ? bare : (focused ?? bare);
}

type Focus = Holding<PlayStatsOf<'focus-items'>>;

/** The one carried focus that counts: attuned to the spell, and for preference one that helps the roll. */
export function focusFor(wizard: Wizard, spell: PlayStatsOf<'spells'>): Focus | undefined {
  const named = spell.elements.flat();
  const isAttuned = ({ play }: Focus): boolean =>
    play.skills.includes(spell.skill) &&
    (named.length === 0 || named.some((id) => play.elements.includes(id)));
  return readyOf(wizard, 'focus-items')
    .filter(isAttuned)
    .sort(
      ({ play: one }, { play: other }) =>
        Number(other.toRoll) - Number(one.toRoll) || other.bonus.dice - one.bonus.dice,
    )[0];
}

interface Term extends Remark, Partial<Dice> {
  difficulty?: number;
}

function skillTerm({ skills, attribute }: Wizard, { skill }: PlayStatsOf<'spells'>, surcharge: number): Term {
  const known = skills[skill];
  if (known)
    return { ...known, text: `${skillLabel(skill)} ${formatDice(known)}`, rule: 'rules/casting#how-to-cast' };
  const text = `No ${skillLabel(skill)}: Magic Manipulation ${formatDice(attribute)}, ${signed(surcharge)} difficulty`;
  return {
    ...attribute,
    difficulty: surcharge,
    text,
    rule: 'rules/casting#improvising-a-spell',
    ruling: 'E17',
  };
}

function elementTerms(
  { elements }: Wizard,
  spell: PlayStatsOf<'spells'>,
  { dice, value }: WizardRuleset['charts']['casting']['unfamiliar-element'],
): Term[] {
  if (spell.elements.every((anyOf) => anyOf.some((id) => elements.includes(id)))) return [];
  const penalties = [dice && `−${dice}D`, value && `${signed(value)} difficulty`].filter(Boolean);
  const text = `Unfamiliar element ${penalties.join(', ') || 'at no penalty'}`;
  return [{ dice: -dice, difficulty: value, text, rule: 'rules/characters#elements', ruling: 'E04' }];
}

function focusTerms(focus: Focus | undefined): Term[] {
  if (!focus) return [];
  const { bonus, toRoll } = focus.play;
  const text = `${focus.name} +${formatDice(bonus)}${toRoll ? '' : ' to the effect'}`;
  return [{ ...(toRoll && bonus), text, rule: 'rules/focus-items', ruling: 'E11' }];
}

/** Nothing where the spell has no difficulty in these circumstances. */
export function attemptOf(
  wizard: Wizard,
  spell: PlayStatsOf<'spells'>,
  { charts: { casting } }: WizardRuleset,
  circumstances: Circumstances = {},
): Attempt | undefined {
  const { withFocus = !spell.leadsBare, otherDice = 0, sponsorDice = 0, addedDifficulty = 0 } = circumstances;
  const usesFocus = withFocus && spell.focused !== undefined;
  const price = usesFocus ? spell.focused : spell.bare;
  if (!price) return undefined;

  const terms = [
    skillTerm(wizard, spell, casting.unskilled.value),
    ...elementTerms(wizard, spell, casting['unfamiliar-element']),
  ];
  if (usesFocus) terms.push(...focusTerms(focusFor(wizard, spell)));
  if (sponsorDice)
    terms.push({
      dice: sponsorDice,
      text: `Sponsor +${sponsorDice}D`,
      rule: 'rules/sponsored-magic#if-you-already-cast',
    });
  if (otherDice)
    terms.push({ dice: otherDice, text: `Other dice ${otherDice > 0 ? '+' : '−'}${Math.abs(otherDice)}D` });
  if (addedDifficulty)
    terms.push({ text: `Difficulty changed from ${price.difficulty}`, rule: 'rules/changing-a-spell' });

  const total = (part: keyof Dice | 'difficulty'): number =>
    terms.reduce((sum, term) => sum + (term[part] ?? 0), 0);
  const added = addedDifficulty + total('difficulty');
  return {
    pool: { dice: Math.max(0, total('dice')), pips: total('pips') },
    difficulty: Math.max(1, price.difficulty + added),
    listedMojo: added === 0 ? price.mojo : undefined,
    sponsorDice,
    remarks: terms.map(({ text, rule, ruling }) => ({ text, rule, ruling })),
  };
}
