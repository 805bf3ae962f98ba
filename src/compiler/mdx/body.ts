import type { Nodes } from 'mdast';
import { resultKey, type Body, type Passage } from '../../model/compendium.ts';
import type { Place } from '../../model/diagnostic.ts';
import { ReadError, tryRead } from '../../model/fields/read-error.ts';
import { blocksOf, type Block } from '../../model/text/blocks.ts';
import { textIn, type Span } from '../../model/text/prose.ts';
import { bareError } from '../content-file.ts';
import type { Input } from '../input.ts';
import { citedBy } from '../links/data-links.ts';
import { printedBy, type BodyContext, type Printed } from './components.ts';
import type { Part, Scan, Use } from './scan.ts';

/** What each of a body's components prints. */
type PrintedByNode = Map<Nodes, Printed>;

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
function blocksIn(parent: Nodes, printed: PrintedByNode): Block[] {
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

export interface BodyLink {
  link: string;
  place: Place;
  /** Set where a component prints the thing: the heading that it stands under. */
  under?: { anchor: string; heading: string };
}

/** Works out a body's components, and gathers all that it links to. */
export function bodyOf(input: Input, scan: Scan, around: BodyContext): { body: Body; links: BodyLink[] } {
  const results: Body['results'] = {};
  const links: BodyLink[] = [...scan.links];
  const printed: PrintedByNode = new Map();

  function textOf(use: Use, under: BodyLink['under']): string {
    const { place } = use;
    if (input.isFull) return '';
    const output = tryRead(() => printedBy(use, around));
    if (output instanceof ReadError) {
      input.reportAt(place, bareError(output.code, output.message, output.hint));
      return '';
    }
    const { text, link, result, mismatch } = output;
    printed.set(use.node, output);
    if (mismatch) input.reportAt(place, mismatch);
    if (link) links.push({ link, place, under });
    if (result) results[resultKey(use.props)] = result;
    for (const link of citedBy(result?.derivation.steps ?? [])) links.push({ link, place });
    return use.inner && !output.replaces ? wordsOf(use.inner, under) : text;
  }

  function wordsOf(parts: Part[], under: BodyLink['under']): string {
    return parts.map(({ value }) => (typeof value === 'string' ? value : textOf(value, under))).join('');
  }

  const passages = scan.passages.map(({ parts, ...passage }): Passage => {
    const under = { anchor: passage.anchor, heading: passage.heading };
    const wordsWhere = (isSecret: boolean): string => {
      const own = parts.filter((part) => part.isSecret === isSecret);
      return wordsOf(own, under).replace(/\s+/g, ' ').trim();
    };
    const [text, secret] = [wordsWhere(false), wordsWhere(true)];
    return { ...passage, text, ...(secret && { secret }) };
  });
  return { body: { mdx: scan.mdx, passages, results, blocks: blocksIn(scan.tree, printed) }, links };
}
