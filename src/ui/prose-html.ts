import { escape } from 'html-escaper';
import { blocksOf, spansOf, type Span } from '../core/prose.ts';
import { hasPreview, href } from './site.ts';

function linkHtml(text: string, link: string | undefined, system: string): string {
  if (link === undefined) return escape(text);
  return `<a href="${escape(href(link, system))}"${hasPreview(link) ? ' data-peek' : ''}>${escape(text)}</a>`;
}

function spansHtml(spans: Span[], system: string): string {
  return spans.map(({ text, link }) => linkHtml(text, link, system)).join('');
}

/** Prose on one line, as HTML in which all but its links is escaped. */
export function lineHtml(prose: string, system: string): string {
  return spansHtml(spansOf(prose), system);
}

export function proseHtml(prose: string, system: string): string {
  return blocksOf(prose)
    .map((block) =>
      block.type === 'paragraph'
        ? `<p>${spansHtml(block.spans, system)}</p>`
        : `<ul>${block.items.map((item) => `<li>${spansHtml(item, system)}</li>`).join('')}</ul>`,
    )
    .join('');
}
