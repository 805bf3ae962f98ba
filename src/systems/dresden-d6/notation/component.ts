import { CROSSED_OUT, meansNone, meansUndecided, opensWithForeignNo } from '../../../model/fields/denial.ts';
import { saysNone } from '../../../model/fields/readers.ts';
import { remarkAmbiguous, remarkReread } from '../../../model/fields/remarks.ts';
import { fold, slugify } from '../../../model/text/fold.ts';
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

/** How a text that does not begin with "yes" is taken. The two that are "likely" get a warning. */
type Sense = 'none' | 'undecided' | 'likely-none' | 'likely-used' | 'used';

const DONE_WITHOUT =
  /^\W*(silent(ly)?|mute|unspoken|non-? ?verbal|wordless(ly)?|voiceless|motionless|still|wandless|(mental|thought) only|bare[- ]hand(s|ed)|empty[- ]handed)( (spell|casting))?[.)]*$/;
const NOT_NEEDED =
  /\b(not|never|none|nothing|isnt|arent|doesnt|dont|no)\b.{0,30}\b(need(s|ed)?|required?|necessary)\b|\b(unnecessary|unneeded)\b|\b(needs|requires|uses) no(ne|thing)?\b/;
const OPENS_WITH_NO = /^\W*(no|none|not|nothing|never|without|sans|nil|nope)(?![\p{L}\p{N}-])(?!\. ?\d)/u;

function senseOf(typed: string, id: ComponentId): Sense {
  const text = fold(typed);
  const isSpoken = id === 'vocal';
  // "No!" and "Nothing escapes me" are fine things to shout.
  if (
    isSpoken &&
    /^\W*(no|nope|nay|never|nothing|zero|null|off)\b.*!\W*$/.test(text) &&
    !NOT_NEEDED.test(text)
  )
    return 'likely-used';
  if (meansUndecided(text)) return 'undecided';
  // An incantation is often in another language, so a foreign no is never taken without a word.
  if (opensWithForeignNo(text)) return 'likely-none';
  if (meansNone(text) || DONE_WITHOUT.test(text)) return 'none';
  if (CROSSED_OUT.test(typed)) return 'likely-none';
  const [opening = ''] = text.split(/[,;:(]|\. (?!\d)| [-–—]+ |[–—]/);
  const isDenied = /[\p{L}\p{N}]/u.test(opening) && (meansNone(opening) || DONE_WITHOUT.test(opening.trim()));
  if (meansUndecided(opening) && !opening.includes('optional')) return 'undecided';
  if (isDenied || NOT_NEEDED.test(text)) return 'likely-none';
  if (OPENS_WITH_NO.test(text))
    return isSpoken || /\b(but|except)\b/.test(text) ? 'likely-used' : 'likely-none';
  return /\b(optional(ly)?|if available|or none|or nothing)\b/.test(text) ? 'likely-used' : 'used';
}

export function readComponent(typed: string, id: ComponentId = 'vocal'): Component | undefined {
  const line = typed.replace(/\s+/g, ' ').trim();
  const [plain, doubt] = splitDoubt(line);
  if (saysNone(plain)) return doubt.doubted && { used: false, ...doubt };
  if (!plain.replace(YES, '')) return { used: true, ...doubt };
  const text = line.replace(YES, '');
  const sense = senseOf(plain.replace(YES, ''), id);

  if (text !== line) {
    if (sense === 'none') {
      remarkAmbiguous(
        `"${line}" says both yes and no. It is read as yes, and earns the discount.`,
        'If there is none, leave it out.',
      );
    }
  } else if (sense === 'likely-used') {
    remarkAmbiguous(
      `"${line}" is read as something that the spell needs, and earns the discount.`,
      `Write "yes; ${line}" if that is right, or else "none".`,
    );
  } else if (sense !== 'used') {
    if (sense !== 'none') {
      remarkAmbiguous(
        `"${line}" is read as none, and earns no discount.`,
        `Write "none" if that is right, or else "yes; ${line}".`,
      );
    }
    remarkReread(
      `"${line}" used to earn the discount. It now counts as none, so the figures may be higher.`,
      'Write "none".',
    );
    return sense === 'undecided' || doubt.doubted ? { used: false, doubted: true } : undefined;
  }
  const component = { used: true, text };
  if (id === 'focus') remarkOnCircle(component, text === line);
  return component;
}

export function formatComponent({ used, text, doubted }: Component, id: ComponentId = 'vocal'): string {
  if (text === undefined) return `${used ? 'yes' : 'none'}${doubted ? '?' : ''}`;
  const [plain] = splitDoubt(text);
  const isPlain = !YES.test(plain) && senseOf(plain, id) === 'used';
  return isPlain && !(id === 'focus' && mayBeCircle({ used, text })) ? text : `yes; ${text}`;
}

/** The entry that a focus names, as in `focus: focus-items/harrys-blasting-rod`. */
export function focusLink(focus: Component | undefined): string | undefined {
  const [, kind, slug] = /^(focus-items|items-of-power)\/([\w-]+)$/i.exec(focus?.text ?? '') ?? [];
  return kind && slug && `${kind.toLowerCase()}/${slugify(slug)}`;
}

/** The entry that a focus names in some other way, as in `dresden-d6/focus-items/Harry's Staff.yaml`. */
export function looseFocusLink(focus: Component | undefined): string | undefined {
  const [, folder, name] =
    /^(?:[\w./-]*\/)?((?:focus|enchanted)[- _]?items?|items?[- _]of[- _]power) ?\/ ?(.+?)(?:\.ya?ml|\.mdx)?$/i.exec(
      focus?.text ?? '',
    ) ?? [];
  if (focusLink(focus)) return undefined;
  if (!folder || !name) return /^dresden-d6\/([\w-]+\/[\w-]+)$/i.exec(focus?.text ?? '')?.[1]?.toLowerCase();
  const kind = /^focus/i.test(folder)
    ? 'focus-items'
    : /^item/i.test(folder)
      ? 'items-of-power'
      : 'enchanted-items';
  return `${kind}/${slugify(name)}`;
}

const PLAIN_CIRCLE = /^(an? )?((ritual|chalk|brass) )?(circle|space)$/i;
const CIRCLE =
  /^((just|only) )?((an?|the|my|his|her|their) )?((ritual|chalk|brass|salt|magic|magical|summoning|casting|drawn) )*(circles?|space)( of (chalk|salt|candles))?( only)?$/;
const TRAPPINGS = /^(symbols|symbolic links?)$/i;

function isOnly(circle: RegExp, parts: string[]): boolean {
  return (
    parts.some((part) => circle.test(part)) &&
    parts.every((part) => circle.test(part) || TRAPPINGS.test(part))
  );
}

/** Whether a focus is only a ritual circle and what lies in it, which is no crafted item. */
export function isCircle(focus: Component | undefined): boolean {
  const parts = fold(focus?.text ?? '').split(/[,;&+.!?()"“”]|\b(?:and|with)\b/);
  return isOnly(CIRCLE, parts.map((part) => part.trim()).filter(Boolean));
}

function mayBeCircle(focus: Component): boolean {
  return /^(?!.*\/).*\bcircles?\b/i.test(focus.text ?? '') && !isCircle(focus);
}

function remarkOnCircle(focus: Component & { text: string }, isUnconfirmed: boolean): void {
  const { text } = focus;
  const parts = text.split(/,|\band\b/).map((part) => part.trim());
  if (isCircle(focus) && !isOnly(PLAIN_CIRCLE, parts)) {
    remarkReread(
      `"${text}" used to earn the discount. A circle is no focus item, so the figures may be higher.`,
      'Write "circle".',
    );
  } else if (isUnconfirmed && mayBeCircle(focus)) {
    remarkAmbiguous(
      `"${text}" is read as a focus item, and earns the discount, which a ritual circle does not.`,
      `Write "yes; ${text}" for an item, or else "circle".`,
    );
  }
}
