import { h, type FunctionComponent } from 'preact';
import { renderToString } from 'preact-render-to-string';

/**
 * A Preact component's markup, for `set:html`, with every text in it escaped. Astro draws a component twice, first to
 * learn which framework it belongs to, so what stands on thousands of pages is drawn here instead.
 */
export function staticHtml<Props extends object>(component: FunctionComponent<Props>, props: Props): string {
  return renderToString(h(component, props));
}
