import GithubSlugger from 'github-slugger';
import type { Image, Nodes } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'satteri';
import type { Passage } from '../../model/compendium.ts';
import { hasErrors, type Place } from '../../model/diagnostic.ts';
import { didYouMean } from '../../model/text/near-miss.ts';
import { CELL_PROPERTIES } from '../cells.ts';
import { bareError, LIMITS, placeAt, TOP, type BareDiagnostic } from '../content-file.ts';
import type { ParsedFile } from '../parsed-file.ts';
import { misplacedInMdx, secretNodes, shownMdx } from '../secrets/in-mdx.ts';
import { isHidden } from '../secrets/signs.ts';
import { ESCAPE_HINT, EXPRESSION, MODULE_LINE, TOO_DEEP, parseMdx } from './parse.ts';

/** Each with its properties. Those of a sum depend on the sum. */
export const COMPONENTS = {
  Calc: undefined,
  Cell: CELL_PROPERTIES,
  Chart: ['id'],
  Drawing: ['id'],
  Example: ['title'],
  Figure: ['entry', 'of', 'show'],
  Note: ['kind'],
  Ruled: ['id', 'fits'],
  Ruling: ['id'],
  Secret: [],
  Working: undefined,
};

/** One of the site's components, as a body uses it. */
export interface Use {
  name: keyof typeof COMPONENTS;
  props: Record<string, string>;
  place: Place;
  node: Nodes;
  /** What a `<Ruled>` holds, which a table's ruling can replace. */
  inner?: Part[];
}

export interface Part {
  value: string | Use;
  isSecret: boolean;
}

/** What a body holds, before its links and components are checked against the rest of the content. */
export interface Scan {
  /** The body as it is shown, which the tree and the pictures' offsets are of. */
  mdx: string;
  /** The body as it was typed, and its secrets. */
  typed: string;
  secrets: Nodes[];
  tree: Nodes;
  passages: (Omit<Passage, 'text'> & { parts: Part[] })[];
  links: { link: string; place: Place }[];
  pictures: { node: Image; place: Place }[];
  /** Obsidian's `[[Page|label]]` and `![[picture.png]]`, which would be printed as they are. */
  wikiLinks: { typed: string; place: Place }[];
}

const INLINE = new Set(['emphasis', 'strong', 'delete', 'link', 'linkReference', 'mdxJsxTextElement']);

const WIKI_LINK = /!?(?<!\\)\[\[[^[\]\n]{1,200}\]\]/g;

const SECOND_BLOCK = bareError(
  'mdx-code',
  'A second block of fields starts here.',
  'Put all the fields in the first block.',
);

const REFUSED: Partial<Record<Nodes['type'], BareDiagnostic>> = {
  mdxjsEsm: MODULE_LINE,
  mdxFlowExpression: EXPRESSION,
  mdxTextExpression: EXPRESSION,
  html: bareError('mdx-markup', 'Content may not hold HTML.', ESCAPE_HINT),
  imageReference: bareError(
    'mdx-markup',
    'A picture names its file in place.',
    'Write ![A map of the docks](map.png).',
  ),
  yaml: SECOND_BLOCK,
  toml: SECOND_BLOCK,
};

function refusal(node: Nodes, typed: string): BareDiagnostic | undefined {
  if (node.type !== 'code') return REFUSED[node.type];
  const isOpen = /^ *(```|~~~)/.test(typed) && !/\n[ >]*(`{3,}|~{3,})\s*$/.test(typed);
  // It swallows the rest of the page, and every link to a heading below it would be an error too.
  if (!isOpen || !/^#{2,6} /m.test(node.value)) return undefined;
  const hint = 'End it with a line like this one, or remove this line.';
  return bareError('broken-mdx', 'This code block is never closed.', hint);
}

function useOf(node: MdxJsxFlowElement | MdxJsxTextElement, place: Place): Use | BareDiagnostic {
  const names = Object.keys(COMPONENTS) as Use['name'][];
  const name = names.find((component) => component === node.name);
  if (!name) {
    const hint = `${didYouMean(node.name ?? '', names) ?? ''} ${ESCAPE_HINT}`;
    const message = `<${node.name ?? ''}> is not one of the site's components, and content may not hold HTML.`;
    return bareError('mdx-markup', message, hint);
  }
  const props: Record<string, string> = {};
  for (const attribute of node.attributes) {
    // A colon would make the property one of Astro's directives, such as set:html.
    if (
      attribute.type !== 'mdxJsxAttribute' ||
      typeof attribute.value !== 'string' ||
      !/^[a-z][a-z\d-]*$/.test(attribute.name)
    ) {
      const message = `<${name}> takes only properties written as name="text", never an expression.`;
      return bareError('mdx-code', message, ESCAPE_HINT);
    }
    props[attribute.name] = attribute.value;
  }
  return { name, props, place, node };
}

/** Reads a body without running any of it, and reports all that could run or become markup. */
function scanMdx(mdx: string, input: ParsedFile): Scan | undefined {
  const tree = parseMdx(mdx, (place, diagnostic) => input.reportAt(input.fromBody(place), diagnostic));
  if (!tree) return undefined;
  const secrets = secretNodes(mdx, tree);
  const secretRoots = new Set(secrets);
  const slugger = new GithubSlugger();
  let isTooDeep = false;
  let parts: Part[] = [];
  const scan: Scan = {
    mdx,
    typed: mdx,
    secrets,
    tree,
    passages: [{ depth: 0, heading: '', anchor: '', parts }],
    links: [],
    pictures: [],
    wikiLinks: [],
  };

  /** Ends a passage. The heading's parts are those from `start` on. */
  function startPassage(depth: number, start: number): void {
    const own = parts.splice(start);
    const words = own.filter(({ value }) => typeof value === 'string');
    const heading = words.map(({ value }) => value as string).join('');
    parts = own.filter(({ value }) => typeof value !== 'string');
    const hasSecretHeading = words.some(({ isSecret }) => isSecret) || undefined;
    scan.passages.push({ depth, heading, anchor: slugger.slug(heading), hasSecretHeading, parts });
  }

  function visit(node: Nodes, depth: number, isInSecret: boolean): void {
    const place = input.fromBody(node.position?.start ?? TOP);
    const typed = mdx.slice(node.position?.start.offset, node.position?.end.offset);
    const refused = depth > LIMITS.nesting ? TOO_DEEP : refusal(node, typed);
    isTooDeep ||= refused === TOO_DEEP;
    if (refused) return input.reportAt(place, refused);

    const isSecret = isInSecret || secretRoots.has(node);
    if (node.type === 'link' || node.type === 'definition') scan.links.push({ link: node.url, place });
    if (node.type === 'image') scan.pictures.push({ node, place });
    for (const { 0: link, index } of node.type === 'text' ? typed.matchAll(WIKI_LINK) : []) {
      if (scan.wikiLinks.length === LIMITS.diagnostics) break;
      const at = placeAt(mdx, (node.position?.start.offset ?? 0) + index);
      scan.wikiLinks.push({ typed: link, place: input.fromBody(at) });
    }
    const use =
      node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement' ? useOf(node, place) : undefined;
    if (use && 'code' in use) input.reportAt(place, use);
    else if (use) parts.push({ value: use, isSecret });
    if ('value' in node) parts.push({ value: node.value, isSecret });
    const start = parts.length;
    if ('children' in node) for (const child of node.children) visit(child, depth + 1, isSecret);
    if (use && 'name' in use && use.name === 'Ruled') use.inner = parts.splice(start);
    const isInline = node.type === 'text' || node.type === 'inlineCode' || INLINE.has(node.type);
    if (node.type === 'heading') startPassage(Math.max(2, node.depth), start);
    else if (!isInline) parts.push({ value: ' ', isSecret });
  }

  visit(tree, 0, false);
  // Whatever walked such a tree next could overflow the stack.
  return isTooDeep ? undefined : scan;
}

/** What follows an MDX file's fields, with its errors reported. */
export function scanBody(input: ParsedFile): Scan | undefined {
  const text = input.body;
  const scan = text === undefined ? undefined : scanMdx(text, input);
  if (!text || !scan) return scan;
  for (const diagnostic of isHidden(input.data) ? [] : misplacedInMdx(text, scan.secrets)) {
    const place = input.fromBody(placeAt(text, diagnostic.offset));
    // A misspelt tag is refused as markup too, and one slip is one diagnostic.
    const other = input.diagnostics.findIndex((each) => each.line === place.line);
    if (other >= 0) input.diagnostics.splice(other, 1);
    input.reportAt(place, diagnostic);
  }
  const shown = hasErrors(input.diagnostics) ? text : shownMdx(text, scan.tree, scan.secrets);
  if (shown === text) return scan;
  const edited = scanMdx(shown, input);
  return edited && { ...edited, typed: text, secrets: scan.secrets, wikiLinks: scan.wikiLinks };
}
