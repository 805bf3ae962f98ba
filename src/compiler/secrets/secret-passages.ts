import type { Nodes } from 'mdast';
import { nearest } from '../../model/text/near-miss.ts';
import type { Cut } from './cuts.ts';

/** A misspelt tag is an error, and is cut all the same, since the development server goes on. */
function isSecret(node: Nodes): boolean {
  return 'name' in node && nearest(node.name ?? '', ['secret', 'hidden']) !== undefined;
}

/** All the nodes, but for those within a node that `isClosed`. */
export function nodesIn(node: Nodes, isClosed: (node: Nodes) => boolean = () => false): Nodes[] {
  const children: Nodes[] = 'children' in node && !isClosed(node) ? node.children : [];
  return [node, ...children.flatMap((child) => nodesIn(child, isClosed))];
}

export function cutOf({ position }: Nodes, bodyStart: number): Cut {
  return [bodyStart + (position?.start.offset ?? 0), bodyStart + (position?.end.offset ?? Infinity)];
}

function isDefinition({ type }: Nodes): boolean {
  return type === 'definition' || type === 'footnoteDefinition';
}

/** Each `<Secret>` of a body, and the footnotes and link definitions that nothing else refers to. */
export function secretCuts(tree: Nodes, bodyStart: number): Cut[] {
  if (!nodesIn(tree).some(isSecret)) return [];
  const keyOf = (node: Nodes): string | undefined =>
    'identifier' in node ? `${node.type.startsWith('footnote')} ${node.identifier}` : undefined;
  const shown = nodesIn(tree, (node) => isSecret(node) || isDefinition(node));
  const used = new Set<Nodes>();
  for (const node of shown) {
    if (!node.type.endsWith('Reference')) continue;
    for (const definition of shown.filter((each) => isDefinition(each) && keyOf(each) === keyOf(node))) {
      if (!used.has(definition)) shown.push(...nodesIn(definition, isSecret).slice(1));
      used.add(definition);
    }
  }
  const isCut = (node: Nodes): boolean => isSecret(node) || (isDefinition(node) && !used.has(node));
  return nodesIn(tree, isCut)
    .filter(isCut)
    .map((node) => cutOf(node, bodyStart));
}
