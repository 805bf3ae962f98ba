import type { Answer, Reason } from './answer.ts';

const RULE = 'house-rules/casting-through-a-block';

export interface BlockedSpell {
  type: 'maneuver' | 'block' | 'attack';
  power: number;
  /** The Control roll's result. Only an Attack uses it. */
  control: number;
  block: number;
  /** Whether the Block was raised against spellcasting itself. */
  againstCasting: boolean;
  /** The letter of the text, by which a tied Attack fails. */
  literal: boolean;
}

export function controlNeeded({ block, literal }: Pick<BlockedSpell, 'block' | 'literal'>): number {
  return literal ? block + 1 : block;
}

function byPower({ power, block }: BlockedSpell): Answer {
  const passes = power >= block;
  const compared = power === block ? 'meets' : passes ? 'beats' : 'is less than';
  return {
    verdict: passes ? 'yes' : 'no',
    headline: passes ? 'The spell passes the Block.' : 'The Block stops the spell.',
    reasons: [{ text: `Power ${power} ${compared} Block ${block}. Only Power is compared.`, rule: RULE }],
  };
}

export function throughBlock(spell: BlockedSpell): Answer {
  if (spell.type !== 'attack') return byPower(spell);
  const { control, block, power, againstCasting, literal } = spell;
  const passes = control >= controlNeeded(spell);
  const tie = literal ? 'read literally an Attack must beat it' : 'we let a tie pass';
  const roll: Reason =
    control === block
      ? { text: `Control ${control} ties with the Block, and ${tie}.`, rule: RULE, ruling: 'F3' }
      : { text: `Control ${control} ${passes ? 'beats' : 'is less than'} Block ${block}.`, rule: RULE };
  const next = passes
    ? [`Take the stress for the Power ${power} that you declared.`]
    : againstCasting
      ? [
          `Either redirect the spell to something that the Block does not cover, and take the stress for Power ${power}.`,
          'Or take a different action that is not a spell, and take no stress.',
        ]
      : ['This Block is not against spellcasting, so you cannot back out: the stress is paid as usual.'];
  return {
    verdict: passes ? 'yes' : 'no',
    headline: passes ? 'The Attack passes the Block.' : 'The Block stops the Attack.',
    reasons: [roll, ...next.map((text) => ({ text, rule: RULE }))],
  };
}
