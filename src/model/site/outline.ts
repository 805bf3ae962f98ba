import type { Kind, System } from '../system.ts';

export type KindOutline = Pick<Kind, 'id' | 'name' | 'plural' | 'summary' | 'facets' | 'rated'>;

/** A system without its code: what pages need to name, link and list it. */
export interface Outline extends Pick<System, 'id' | 'name' | 'summary' | 'tools'> {
  kinds: KindOutline[];
  icons: NonNullable<System['icons']>;
}

export function outlineOf({ id, name, summary, tools, kinds, icons = {} }: System): Outline {
  return {
    id,
    name,
    summary,
    tools,
    icons,
    kinds: kinds.map(({ id, name, plural, summary, facets, rated }) => ({
      id,
      name,
      plural,
      summary,
      facets,
      rated,
    })),
  };
}
