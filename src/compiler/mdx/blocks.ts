import type { Nodes } from 'mdast';
import type { Block } from '../../model/text/blocks.ts';
import { textIn, type Span } from '../../model/text/prose.ts';
import type { Printed } from './components.ts';

/** What each of a body's components prints. */
export type PrintedByNode = Map<Nodes, Printed>;

function spansIn(node: Nodes, printed: PrintedByNode): Span[] {
  if (node.type === 'break') return [{ text: ' ' }];
  if ('value' in node) return [{ text: node.value.replace(/\s+/g, ' ') }];
  const { text: own, replaces } = printed.get(node) ?? {};
  const children: Nodes[] = 'children' in node && !replaces ? node.children : [];
  const spans = [...(own ? [{ text: own }] : []), ...children.flatMap((child) => spansIn(child, printed))];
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
      return [{ type: 'heading', spans: spansIn(node, printed) }];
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
    case 'footnoteDefinition':
      return blocksIn(node, printed);
    default: {
      const own = printed.get(node)?.blocks;
      return own && [...own, ...blocksIn(node, printed)];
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
