import { counted } from '../../../model/text/wording.ts';
import { bonusText, type Bonus } from './bonus.ts';

export interface Tier {
  level: number;
  supported: Bonus[];
  /** The bonuses of this level that have none beneath them to stand on. */
  unsupported: Bonus[];
  /** How many more bonuses this level needs to hold up the one above. */
  gaps: number;
}

/** The pyramid from its top to its base. No level may be wider than the one beneath it. */
export function pyramidOf(bonuses: readonly Bonus[]): Tier[] {
  const at = (level: number): Bonus[] => bonuses.filter(({ value }) => value === level);
  const height = Math.max(0, ...bonuses.map(({ value }) => value));
  return Array.from({ length: height }, (_, index) => {
    const level = height - index;
    const here = at(level);
    const room = level === 1 ? here.length : at(level - 1).length;
    return {
      level,
      supported: here.slice(0, room),
      unsupported: here.slice(room),
      gaps: Math.max(0, at(level + 1).length - here.length),
    };
  });
}

/** Why a tier falls, naming the bonuses that lack support. */
export function lackOfSupport({ level, supported, unsupported }: Tier): string {
  const names = unsupported.map(bonusText).join(' and ');
  const width = counted(supported.length + unsupported.length, 'bonus', 'bonuses');
  const cause =
    supported.length === 0
      ? `there is no +${level - 1} to stand on`
      : `${width} at +${level} stand on only ${supported.length} at +${level - 1}`;
  return `${names} ${unsupported.length === 1 ? 'lacks' : 'lack'} support: ${cause}.`;
}

export function heightsOf(bonuses: readonly Bonus[]): number[] {
  return bonuses.map(({ value }) => value).sort((one, other) => other - one);
}

/** "+2/+1/+1". */
export function shapeText(heights: readonly number[]): string {
  return heights.map((height) => `+${height}`).join('/') || 'none';
}
