/** The prose of a YAML file: paragraphs, `- ` bullets and `[label](id)` links. All else is plain text. */

export interface Span {
  text: string;
  link?: string;
}

export type Block = { type: 'paragraph'; spans: Span[] } | { type: 'list'; items: Span[][] };

// A target holds a slash or a colon, so that "[1](or 2)" in someone's notes stays text.
const LINK = /\[([^[\]\n]{1,200})\]\(([^()\s/:]{0,200}[/:][^()\s]{0,2000})\)/g;

export function spansOf(line: string): Span[] {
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

/** Each line is a paragraph or a bullet: YAML's folded style has already joined wrapped lines. */
export function blocksOf(prose: string): Block[] {
  const blocks: Block[] = [];
  for (const line of prose.split('\n').map((each) => each.trim())) {
    const last = blocks.at(-1);
    if (!line) continue;
    if (!line.startsWith('- ')) blocks.push({ type: 'paragraph', spans: spansOf(line) });
    else if (last?.type === 'list') last.items.push(spansOf(line.slice(2)));
    else blocks.push({ type: 'list', items: [spansOf(line.slice(2))] });
  }
  return blocks;
}

export function linksIn(prose: string): string[] {
  return prose.includes('](') ? spansOf(prose).flatMap(({ link }) => link ?? []) : [];
}

/** The words alone, without their links. */
export function plainText(prose: string): string {
  return prose.replace(LINK, '$1');
}
