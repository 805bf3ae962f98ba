import type { Nodes } from 'mdast';
import { blocksOf, type Block } from '../../model/text/blocks.ts';
import { textIn, type Span } from '../../model/text/prose.ts';
import type { Printed } from './components.ts';

/** What each of a body's components prints. */
export type PrintedByNode = Map<Nodes, Printed>;

function spansIn(node: Nodes, printed: PrintedByNode): Span[] {
  if (node.type === 'break') return [{ text: ' ' }];
  if ('value' in node) return [{ text: node.value.replace(/\s+/g, ' ') }];
  if (node.type === 'footnoteReference') return [{ text: `[${node.identifier}]` }];
  if (node.type === 'image')
    return [{ text: `[Picture: ${node.alt}]`, picture: node.position?.start.offset }];
  const { text: own, replaces, closing } = printed.get(node) ?? {};
  const children: Nodes[] = 'children' in node && !replaces ? node.children : [];
  const spans = [...(own ? [{ text: own }] : []), ...children.flatMap((child) => spansIn(child, printed))];
  if (closing) spans.push({ text: closing });
  if (node.type === 'delete') return [{ text: '[struck out: ' }, ...spans, { text: ']' }];
  const style =
    node.type === 'link'
      ? { link: node.url }
      : { strong: { bold: true }, emphasis: { italic: true } }[node.type as string];
  return spans.map((span) => ({ ...span, ...style }));
}

function wholeBlocks(node: Nodes, printed: PrintedByNode): Block[] | undefined {
  switch (node.type) {
    case 'heading':
      return [
        { type: 'heading', spans: spansIn(node, printed), ...(node.depth > 2 && { depth: node.depth }) },
      ];
    case 'code':
      return node.value.split('\n').map((text) => ({ type: 'paragraph', spans: [{ text }] }));
    case 'list': {
      const items = node.children.map((item) => blocksIn(item, printed));
      return [{ type: 'list', items, ...(node.ordered && { start: node.start ?? 1 }) }];
    }
    case 'table': {
      const [head = [], ...rows] = node.children.map((row) =>
        row.children.map((cell) => spansIn(cell, printed)),
      );
      return [{ type: 'table', head, rows }];
    }
    case 'paragraph':
    case 'blockquote':
      return blocksIn(node, printed);
    case 'footnoteDefinition':
      return [...blocksOf(`[${node.identifier}]`), ...blocksIn(node, printed)];
    default: {
      const { blocks: own, closing = '' } = printed.get(node) ?? {};
      return own && [...own, ...blocksIn(node, printed), ...blocksOf(closing && `*${closing}*`)];
    }
  }
}

/** A part of a body as blocks. Words that stand between blocks make a paragraph. */
export function blocksIn(parent: Nodes, printed: PrintedByNode): Block[] {
  const blocks: Block[] = [];
  let open: Span[] | undefined;
  for (const node of 'children' in parent ? parent.children : []) {
    const whole = wholeBlocks(node, printed);
    if (whole) {
      blocks.push(...whole);
      open = undefined;
    } else if (open) open.push(...spansIn(node, printed));
    else blocks.push({ type: 'paragraph', spans: (open = spansIn(node, printed)) });
  }
  return blocks.filter((block) => block.type !== 'paragraph' || textIn(block.spans).trim());
}
