import type { ComponentChildren, JSX } from 'preact';
import type { Verdict } from '../model/figure.ts';
import type { Icon as Drawing } from '../model/system.ts';
import { VERDICT_WORDING } from '../model/verdict-wording.ts';
import type { Tag } from '../model/view.ts';
import { RuleLink, type InSystem } from './links.tsx';

export type Icons = Record<string, Drawing>;

export function Icon({ icon }: { icon: Drawing | undefined }): JSX.Element | null {
  if (!icon) return null;
  return (
    <svg viewBox="0 0 24 24" class={`icon tone-${icon.tone}`} aria-hidden="true">
      <path d={icon.path} />
    </svg>
  );
}

export function VerdictMark({ verdict }: { verdict: Verdict }): JSX.Element {
  const { sign, label } = VERDICT_WORDING[verdict];
  return (
    <span class={`verdict ${verdict}`}>
      <span aria-hidden="true">{sign}</span> {label}
    </span>
  );
}

interface HouseMarkProps extends InSystem {
  stock?: string | number;
  /** No link, where one would crowd the link beside it. */
  plain?: boolean;
}

/** Says that a figure or a rule is the table's, and what the book has. */
export function HouseMark({ stock, system, plain }: HouseMarkProps): JSX.Element {
  const book = /^\p{L}/u.test(String(stock)) ? 'book:' : 'book';
  const text = stock === undefined ? 'our table' : `our table · ${book} ${stock}`;
  if (plain) return <span class="house-mark">{text}</span>;
  return <RuleLink to="our-table" system={system} class="house-mark" children={text} />;
}

/** A tag may offer an alternative to the one before it. Its icon belongs after the word. */
const OR = /^or /;

export function Tags({ tags, icons, system }: InSystem & { tags: Tag[]; icons: Icons }): ComponentChildren {
  return tags.map(({ label, icon = '', link, doubted }, index) => {
    const name = label.replace(OR, '');
    return [
      index > 0 && (OR.test(label) ? ' or ' : ', '),
      <Icon icon={icons[icon]} />,
      link ? <RuleLink to={link} system={system} children={name} /> : name,
      doubted && '?',
    ];
  });
}
