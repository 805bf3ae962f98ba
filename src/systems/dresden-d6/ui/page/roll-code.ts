import { rollOf, sum, throwDice, throwPool, type Random } from '../../engine/roll.ts';
import { readDice } from '../../notation/dice.ts';

/** Rolls a code as it stands in a text. "2D6" is a plain sum, and "+2D" joins a roll that has its own Wild Die. */
export function rollCode(code: string, random: Random): string {
  const pool = readDice(code);
  if (/^\+|D6/.test(code)) {
    const faces = throwDice(pool.dice, random);
    return `${code}: ${sum(faces) + pool.pips}. Dice ${faces.join(', ')}, with no Wild Die.`;
  }
  const faces = throwPool(pool, random);
  const { total, wildOne, working } = rollOf(faces, pool.pips, 'complication');
  const trouble = wildOne
    ? ` with a complication, or ${rollOf(faces, pool.pips, 'cancel').total} if the 1 cancels`
    : '';
  return `${code}: ${total}${trouble}. ${working}`;
}
