/** The `<Secret>` passages of an MDX body: which they are, what is cut for players, and how they are marked. */
import type { Nodes } from 'mdast';
import { groupBy } from '../../model/group-by.ts';
import { errorIn, type TextDiagnostic } from '../content-file.ts';
import { MISPLACED, misplacedIn, signsIn, withoutCuts, type Cut } from './signs.ts';

function childrenOf(node: Nodes): Nodes[] {
  return 'children' in node ? node.children : [];
}

/** All the nodes, but for those within a node that `isClosed`. */
function nodesIn(node: Nodes, isClosed: (node: Nodes) => boolean, found: Nodes[] = []): Nodes[] {
  found.push(node);
  if (!isClosed(node)) for (const child of childrenOf(node)) nodesIn(child, isClosed, found);
  return found;
}

function isBlank(node: Nodes): boolean {
  return node.type === 'text' ? !node.value.trim() : node.type === 'tableCell' && node.children.length === 0;
}

/** An empty tag is none: its author meant the text around it. */
function isSecretTag(node: Nodes): boolean {
  return 'name' in node && node.name === 'Secret' && !childrenOf(node).every(isBlank);
}

function isDefinition({ type }: Nodes): boolean {
  return type === 'definition' || type === 'footnoteDefinition';
}

function rangeOf({ position }: Nodes): Cut {
  return [position?.start.offset ?? 0, position?.end.offset ?? Infinity];
}

/** The footnotes and link definitions that something outside every secret refers to. */
function publicDefinitions(tree: Nodes): Set<Nodes> {
  const keyOf = (node: Nodes): string =>
    `${node.type.startsWith('footnote')} ${'identifier' in node && node.identifier}`;
  const shown = nodesIn(tree, (node) => isSecretTag(node) || isDefinition(node));
  const waiting = groupBy(shown.filter(isDefinition), keyOf);
  const used = new Set<Nodes>();
  for (const node of shown) {
    if (!node.type.endsWith('Reference')) continue;
    for (const definition of waiting.get(keyOf(node)) ?? []) nodesIn(definition, isSecretTag, shown);
    for (const definition of waiting.get(keyOf(node)) ?? []) used.add(definition);
    waiting.delete(keyOf(node));
  }
  return used;
}

/**
 * What players do not get, in the order of the text: each `<Secret>`, the definitions that nothing public uses, and
 * whatever holds nothing else, which would be left as an empty bullet, heading or row.
 */
export function secretNodes(mdx: string, tree: Nodes): Nodes[] {
  if (!/Secret|\]:/.test(mdx)) return [];
  const used = publicDefinitions(tree);
  const secret = new Set<Nodes>();
  // A table needs its header and all of a row's cells, and a public note needs its footnote.
  const kept = new Set<Nodes | undefined>([tree, ...used]);
  const all = nodesIn(tree, isSecretTag);
  for (const node of all) if (node.type === 'table') kept.add(node.children[0]);
  for (const node of all.reverse()) {
    const parts = childrenOf(node).filter((child) => !isBlank(child));
    const holdsOnlySecrets = parts.length > 0 && parts.every((child) => secret.has(child));
    if (!kept.has(node) && (isSecretTag(node) || isDefinition(node) || holdsOnlySecrets)) secret.add(node);
  }
  const isCut = (node: Nodes): boolean => secret.has(node) && node.type !== 'tableCell';
  return nodesIn(tree, isCut).filter(isCut);
}

/** A row or an item takes its line end along, since an empty line would split its table or loosen its list. */
export function secretCuts(mdx: string, secrets: readonly Nodes[]): Cut[] {
  return secrets.map((node) => {
    const [start, end] = rangeOf(node);
    const isWholeLine = mdx[start - 1] === '\n' && mdx[end] === '\n';
    return [start, isWholeLine && (node.type === 'tableRow' || node.type === 'listItem') ? end + 1 : end];
  });
}

/** The public marks of footnotes that stand right after a secret, or whose text is in one. */
function strayFootnotes(mdx: string, blanked: string): TextDiagnostic[] {
  const definedIn = (text: string): Set<string> =>
    new Set(text.toLowerCase().match(/\[\^[^\]\s]{1,99}\](?=:)/g));
  const [all, shown] = [definedIn(mdx), definedIn(blanked)];
  return [...blanked.matchAll(/(?<!\\)\[\^[^\]\s]{1,99}\](?!:)/g)].flatMap(({ 0: mark, index: offset }) => {
    const followsSecret = /<\/Secret>[^\p{L}\p{N}]*$/u.test(mdx.slice(Math.max(0, offset - 20), offset));
    if (!all.has(mark.toLowerCase()) || (shown.has(mark.toLowerCase()) && !followsSecret)) return [];
    const message = `The footnote ${mark} seems to belong to a secret, but players would see it.`;
    const hint =
      'Move its mark inside <Secret>. For a public footnote, put the mark and the text before the secret.';
    return errorIn(offset, MISPLACED, message, hint);
  });
}

export function misplacedInMdx(mdx: string, secrets: readonly Nodes[]): TextDiagnostic[] {
  // Each secret is blanked with a sign that no form matches, so that offsets hold.
  const blanked = withoutCuts(mdx, secrets.map(rangeOf), (length) => '.'.repeat(length));
  return [...misplacedIn(blanked, 'mdx'), ...strayFootnotes(mdx, blanked).slice(0, 1)];
}

/**
 * The body as it is shown. A secret's footnote is marked, since it stands far from the secret's frame. The backslash
 * before a sign is dropped where Markdown would print it: before a letter, and in code.
 */
export function shownMdx(mdx: string, tree: Nodes, secrets: readonly Nodes[]): string {
  const escaped = mdx.includes('\\') ? signsIn(mdx).filter(({ isEscaped }) => isEscaped) : [];
  const code = (escaped.length > 0 ? nodesIn(tree, () => false) : [])
    .filter(({ type }) => type === 'code' || type === 'inlineCode')
    .map(rangeOf);
  const backslashes = escaped
    .filter(
      ({ offset, typed }) => /^\p{L}/u.test(typed) || code.some(([from, to]) => from < offset && offset < to),
    )
    .map(({ offset }): Cut => [offset - 1, offset]);
  const footnotes = secrets
    .flatMap((node) => (node.type === 'footnoteDefinition' ? node.children.slice(0, 1) : []))
    .map((first): Cut => [rangeOf(first)[0], rangeOf(first)[0]]);
  const edits = [...backslashes, ...footnotes].sort(([one], [other]) => one - other);
  return withoutCuts(mdx, edits, (length) => (length === 0 ? '**Secret:** ' : ''));
}
