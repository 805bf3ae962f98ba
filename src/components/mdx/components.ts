import type { AstroInstance } from 'astro';
import { jsx } from 'astro/jsx-runtime';
import type { BodyProps } from './body-data.ts';

const files = import.meta.glob<AstroInstance>('./*.astro', { eager: true });
const plain = (name: string): unknown => files[`./${name}.astro`]?.default;

/** Each body exports these, so that `render(entry)` gives a `<Content />` that needs nothing more. */
export function componentsFor(page: BodyProps['page']): Record<string, unknown> {
  const onPage = (name: string) => (props: object) => jsx(plain(name), { ...props, page });
  return {
    a: onPage('BodyLink'),
    img: plain('Picture'),
    table: plain('BodyTable'),
    h1: plain('Heading'),
    h2: plain('Heading'),
    h3: (props: object) => jsx(plain('Heading'), { ...props, tag: 'h3' }),
    Calc: onPage('Figure'),
    Cell: onPage('Figure'),
    Chart: onPage('BodyChart'),
    Drawing: onPage('Drawing'),
    Example: plain('Example'),
    Figure: onPage('Figure'),
    Note: plain('Note'),
    Ruled: onPage('Ruled'),
    Ruling: onPage('Ruling'),
    Secret: plain('Secret'),
    Working: onPage('Working'),
  };
}
