import { escape } from 'html-escaper';
import { hasPreview, href } from '../client/site.ts';
import { blocksOf, groupedBy, spansOf, type Span } from '../model/text/prose.ts';

function wordsHtml({ text, bold, italic }: Span): string {
  const words = italic ? `<em>${escape(text)}</em>` : escape(text);
  return bold ? `<strong>${words}</strong>` : words;
}

function spansHtml(spans: Span[], system: string): string {
  return groupedBy(spans, 'link')
    .map((group) => {
      const [{ link }] = group;
      const words = group.map(wordsHtml).join('');
      if (link === undefined) return words;
      return `<a href="${escape(href(link, system))}"${hasPreview(link) ? ' data-peek' : ''}>${words}</a>`;
    })
    .join('');
}

/** Prose on one line, as HTML in which all but its links and emphasis is escaped. */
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
