/** The prose of a YAML file: paragraphs, `- ` bullets, bold, italics and `[label](id)` links. All else is text. */
import { emphasesIn } from './emphasis.ts';

export interface Span {
  text: string;
  link?: string;
  bold?: boolean;
  italic?: boolean;
  /** Set where the text stands in for a picture: the start of its `at`. */
  picture?: number;
}

// A target holds a slash or a colon, so that "[1](or 2)" in someone's notes stays text.
const LINK = /\[([^[\]\n]{1,200})\]\(([^()\s/:]{0,200}[/:][^()\s]{0,2000})\)/g;

function linkSpans(line: string): Span[] {
  const spans: Span[] = [];
  let from = 0;
  for (const match of line.matchAll(LINK)) {
    if (match.index > from) spans.push({ text: line.slice(from, match.index) });
    spans.push({ text: match[1] ?? '', link: match[2] });
    from = match.index + match[0].length;
  }
  if (from < line.length) spans.push({ text: line.slice(from) });
  return spans;
}

/** Neighbours that agree in one respect, together. */
export function groupedBy(spans: readonly Span[], key: Exclude<keyof Span, 'text'>): [Span, ...Span[]][] {
  const groups: [Span, ...Span[]][] = [];
  for (const span of spans) {
    const last = groups.at(-1);
    if (last && last[0][key] === span[key]) last.push(span);
    else groups.push([span]);
  }
  return groups;
}

export function textIn(spans: readonly Span[]): string {
  return spans.map(({ text }) => text).join('');
}

/** Emphasis is sought in the words alone, so it may lie within a link or around one, and never in its target. */
export function spansOf(line: string): Span[] {
  const parts = linkSpans(line);
  const signs = new Map<number, { width: 1 | 2; step: number }>();
  for (const { start, end, width } of emphasesIn(textIn(parts)))
    signs.set(start, { width, step: 1 }).set(end - width, { width, step: -1 });
  if (signs.size === 0) return parts;

  const spans: Span[] = [];
  const depth = { 1: 0, 2: 0 };
  let [offset, from] = [0, 0];
  for (const part of parts) {
    const end = offset + part.text.length;
    for (let at = from; at <= end; at++) {
      const sign = at < end ? signs.get(at) : undefined;
      if (!sign && at < end) continue;
      const text = part.text.slice(from - offset, at - offset);
      if (text)
        spans.push({
          ...part,
          text,
          ...(depth[2] > 0 && { bold: true }),
          ...(depth[1] > 0 && { italic: true }),
        });
      from = at + (sign?.width ?? 0);
      if (sign) depth[sign.width] += sign.step;
    }
    offset = end;
  }
  return spans;
}

export function linksIn(prose: string): string[] {
  return prose.includes('](') ? linkSpans(prose).flatMap(({ link }) => link ?? []) : [];
}

/** The same prose, with each link's target changed. */
export function withLinks(prose: string, change: (link: string) => string): string {
  return prose.replace(LINK, (_whole, label: string, link: string) => `[${label}](${change(link)})`);
}

/** The words alone, without their links and emphasis. */
export function plainText(prose: string): string {
  if (!/[*_]/.test(prose)) return prose.replace(LINK, '$1');
  return prose.replace(/[^\n]+/g, (line) => textIn(spansOf(line)));
}
