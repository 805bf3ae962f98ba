/** What pages call the parts of a declaration. Apart from its schemas, which a tool would be slow to build. */
import type { KindDeclaration } from '../../model/declaration.ts';
import { titleOf } from '../../model/text/wording.ts';

/** What pages call a field or a figure. */
export function labelOf({ fields, labels }: KindDeclaration, id: string): string {
  return fields[id]?.label ?? labels?.[id] ?? titleOf(id);
}

/**
 * The figures that head an entry. Unless the kind names them, all do, and one that only serves another, as steps
 * up a ladder or a budget does, comes last. One that a later sum starts from, as mana does from cost, keeps its place.
 */
export function headlinesOf({ figures = {}, limits = [], headlines }: KindDeclaration): string[] {
  const parts = Object.values(figures).flatMap((steps) =>
    steps.flatMap(({ figure, add, of, times, divide, multiply }, index) =>
      [of, times, divide, multiply].concat(index > 0 ? [figure, add] : []),
    ),
  );
  const bounds = [...Object.values(figures).flat(), ...limits].flatMap((each) => [
    each['at-least'],
    each['at-most'],
  ]);
  const serves = (id: string): number => Number(parts.includes(id) || bounds.includes(id));
  return headlines?.length ? headlines : Object.keys(figures).sort((a, b) => serves(a) - serves(b));
}
