import { ReadError } from '../../../core/read-error.ts';
import { readInteger } from '../../../core/readers.ts';

/** The GM's own number, with its reason: "+5 for healing a wound". */
export interface Modifier {
  value: number;
  reason?: string;
}

export function readModifier(typed: string): Modifier {
  const line = typed.replace(/\s+/g, ' ').trim();
  const [, number, reason] = /^([-+−–]? ?\d+)(?:[,;:]? (.+))?$/.exec(line) ?? [];
  if (!number) {
    throw new ReadError(
      `"${typed}" does not start with a whole number.`,
      'Write it as "+5 for healing a wound".',
    );
  }
  return { value: readInteger(number, { min: -999, max: 999 }), ...(reason && { reason }) };
}

export function formatModifier({ value, reason }: Modifier): string {
  return `${value > 0 ? '+' : ''}${value} ${reason ?? ''}`.trim();
}
