import { sectionBlocks, type Block } from '../model/text/blocks.ts';
import type { Span } from '../model/text/prose.ts';
import type { EntryRecord } from './records.ts';

/** How a format of plain lines writes blocks. */
export interface TextFormat {
  line(spans: Span[]): string;
  heading(text: string, depth?: number): string;
  bullet: string;
  /** Between two blocks. */
  gap: string;
  table(rows: string[][]): string;
}

export function blockText(blocks: readonly Block[], format: TextFormat): string {
  const item = (mark: string, text: string): string =>
    mark + text.replace(/\n(?=.)/g, `\n${' '.repeat(mark.length)}`);
  const written = blocks.map((block) => {
    switch (block.type) {
      case 'heading':
        return format.heading(format.line(block.spans), block.depth);
      case 'paragraph':
        return format.line(block.spans);
      case 'table':
        return format.table([block.head, ...block.rows].map((row) => row.map(format.line)));
      case 'list':
        return block.items
          .map((each, index) =>
            item(
              block.start === undefined ? format.bullet : `${block.start + index}. `,
              blockText(each, format),
            ),
          )
          .join('\n');
      case 'parts':
        return block.parts
          .map(({ name, badge, blocks }) => {
            const title = format.line(badge ? [...name, { text: ` (${badge})` }] : name);
            const gap = blocks[0]?.type === 'paragraph' ? ' ' : format.gap;
            return item(format.bullet, blocks[0] ? `${title}:${gap}${blockText(blocks, format)}` : title);
          })
          .join(format.gap);
    }
  });
  return written.join(format.gap);
}

/** A record's sections, then its body. All of it stands under headings. */
export function recordBlocks({ view, blocks = [] }: EntryRecord): Block[] {
  const more = blocks[0] && blocks[0].type !== 'heading' ? sectionBlocks({ heading: 'More' }) : [];
  return [...view.sections.flatMap(sectionBlocks), ...more, ...blocks];
}
