import { slugify } from '../../../core/fold.ts';
import { saysNone } from '../../../core/readers.ts';
import { splitDoubt, type Doubtable } from './doubt.ts';

export const COMPONENTS = ['vocal', 'gestures', 'material', 'focus'] as const;

export type ComponentId = (typeof COMPONENTS)[number];

/** `used` is false only for "None?": a plain "none" is the same as no component. */
export interface Component extends Doubtable {
  used: boolean;
  /** The words, the movement or the thing. */
  text?: string;
}

const YES = /^(?:yes|true)(?: ?[,;:.] ?| [-–—] |$)/i;

export function readComponent(typed: string): Component | undefined {
  const line = typed.replace(/\s+/g, ' ').trim();
  const [plain, doubt] = splitDoubt(line);
  if (saysNone(plain)) return doubt.doubted && { used: false, ...doubt };
  if (!plain.replace(YES, '')) return { used: true, ...doubt };
  return { used: true, text: line.replace(YES, '') };
}

export function formatComponent({ used, text, doubted }: Component): string {
  if (text === undefined) return `${used ? 'yes' : 'none'}${doubted ? '?' : ''}`;
  return readComponent(text)?.text === text ? text : `yes; ${text}`;
}

/** The entry that a focus names, as in `focus: focus-items/harrys-blasting-rod`. */
export function focusLink(focus: Component | undefined): string | undefined {
  const [, kind, slug] = /^(focus-items|items-of-power)\/([\w-]+)$/i.exec(focus?.text ?? '') ?? [];
  return kind && slug && `${kind.toLowerCase()}/${slugify(slug)}`;
}

const CIRCLE = /^(an? )?((ritual|chalk|brass) )?(circle|space)$/i;
const TRAPPINGS = /^(symbols|symbolic links?)$/i;

/** Whether a focus is only a ritual circle and what lies in it, which is no crafted item. */
export function isCircle(focus: Component | undefined): boolean {
  const parts = (focus?.text ?? '').split(/,|\band\b/).map((part) => part.trim());
  return (
    parts.some((part) => CIRCLE.test(part)) &&
    parts.every((part) => CIRCLE.test(part) || TRAPPINGS.test(part))
  );
}
