/** The one shape of an entry's text, whether it was typed as YAML prose or as MDX. */
import { cellText, type Table } from '../table.ts';
import type { Section } from '../view.ts';
import { spansOf, type Span } from './prose.ts';

export type Block =
  /** A heading has a `depth` where it is a subheading. */
  | { type: 'heading' | 'paragraph'; spans: Span[]; depth?: number }
  /** A list with a `start` is numbered. */
  | { type: 'list'; items: Block[][]; start?: number }
  | { type: 'table'; head: Span[][]; rows: Span[][][] }
  | { type: 'parts'; parts: { name: Span[]; badge?: string; blocks: Block[] }[] };

/** Each line is a paragraph or a bullet: YAML's folded style has already joined wrapped lines. */
export function blocksOf(prose: string = ''): Block[] {
  const blocks: Block[] = [];
  for (const line of prose.split('\n').map((each) => each.trim())) {
    if (!line) continue;
    const last = blocks.at(-1);
    const paragraph: Block = { type: 'paragraph', spans: spansOf(line.replace(/^- /, '')) };
    if (!line.startsWith('- ')) blocks.push(paragraph);
    else if (last?.type === 'list') last.items.push([paragraph]);
    else blocks.push({ type: 'list', items: [[paragraph]] });
  }
  return blocks;
}

export function sectionBlocks({ heading, text, items = [] }: Section): Block[] {
  const parts = items.map(({ name, badge, text }) => ({
    name: spansOf(name),
    badge,
    blocks: blocksOf(text),
  }));
  const blocks: Block[] = [{ type: 'heading', spans: [{ text: heading }] }, ...blocksOf(text)];
  return parts.length > 0 ? [...blocks, { type: 'parts', parts }] : blocks;
}

export function chartBlock({ rows, columns }: Pick<Table, 'rows' | 'columns'>): Block {
  return {
    type: 'table',
    head: columns.map(({ heading }) => [{ text: heading }]),
    rows: rows.map((row) => columns.map((column) => spansOf(cellText(row, column)))),
  };
}
