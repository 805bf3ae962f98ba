/** Sets entries as cards or as a booklet. Cards are filled by measuring, so this works on the DOM itself. */
import { groupedBy, textIn, type Span } from '../../model/text/prose.ts';
import type { Printable, Words } from '../../output/printable.ts';

export const CARDS_TO_A_SHEET = 9;

function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** A paragraph, which may break across cards. Its label is set in bold. */
interface Run {
  label: string;
  text: Span[];
  className: string;
}

function spansIn(words: Words): Span[] {
  return typeof words === 'string' ? [{ text: words }] : words;
}

function bulleted(spans: Span[]): Span[] {
  return spans.map((span, index) => (index === 0 ? { ...span, text: span.text.replace(/^- /, '• ') } : span));
}

function runsOf({ stats, texts }: Printable): Run[] {
  const { big = [], stat = [] } = Object.groupBy(stats, ({ figure }) => (figure ? 'big' : 'stat'));
  return [
    ...big.map(({ label, value }) => ({ label, text: spansIn(value), className: 'big' })),
    // An empty paragraph ends the line of large figures.
    { label: '', text: [], className: '' },
    ...stat.map(({ label, value }) => ({ label, text: spansIn(value), className: 'stat' })),
    ...texts.flatMap(({ heading, lines }) =>
      lines.map((line, index) => ({
        label: index === 0 ? heading : '',
        text: bulleted(spansIn(line)),
        className: index === 0 ? 'opens' : '',
      })),
    ),
  ];
}

function emphasised(spans: Span[]): (Node | string)[] {
  return groupedBy(spans, 'bold').flatMap((group) => {
    const parts = groupedBy(group, 'italic').map((part) =>
      part[0].italic ? element('em', '', textIn(part)) : textIn(part),
    );
    return group[0].bold ? element('strong', '', ...parts) : parts;
  });
}

function paragraph({ label, text, className }: Run): HTMLElement {
  return element('p', className, ...(label ? [element('b', '', label), ' '] : []), ...emphasised(text));
}

/** The greatest count, up to `most`, that passes a test which only ever turns from true to false. */
function greatest(most: number, passes: (count: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Adds as much of a run as fits. Gives what is left for the next card. */
function pour(run: Run, body: HTMLElement): Run | undefined {
  const isFirst = body.childElementCount === 0;
  let placed: HTMLElement | undefined;
  const fits = (text: Span[]): boolean => {
    placed?.remove();
    placed = body.appendChild(paragraph({ ...run, text }));
    return body.scrollHeight <= body.clientHeight;
  };
  if (fits(run.text)) return undefined;
  // A word longer than a line is cut into pieces, so that it too can go on.
  const words = run.text.flatMap((span) =>
    (span.text.match(/\s*\S{1,30}\s*|\s+/gu) ?? []).map((text) => ({ ...span, text })),
  );
  const count = greatest(words.length - 1, (each) => fits(words.slice(0, each)));
  if (count === 0 && !isFirst) {
    placed?.remove();
    return run;
  }
  const taken = Math.max(count, 1);
  fits(words.slice(0, taken));
  return taken < words.length ? { label: '', text: words.slice(taken), className: '' } : undefined;
}

function cardsOf(printable: Printable, bench: HTMLElement): HTMLElement[] {
  const cards: { card: HTMLElement; count: HTMLElement }[] = [];
  const newBody = (): HTMLElement => {
    const [body, count] = [element('div', 'card-body'), element('span', '')];
    const card = element(
      'article',
      'card',
      element('h2', '', printable.name),
      body,
      element('footer', '', printable.label, count),
    );
    bench.replaceChildren(card);
    cards.push({ card, count });
    return body;
  };
  let body = newBody();
  for (const run of runsOf(printable)) {
    for (let rest = pour(run, body); rest; rest = pour(rest, body)) body = newBody();
  }
  if (cards.length > 1) cards.forEach(({ count }, index) => count.append(`${index + 1} of ${cards.length}`));
  return cards.map(({ card }) => card);
}

/** Gives the number of cards. */
export function setCards(printables: readonly Printable[], place: HTMLElement): number {
  const cards = printables.flatMap((printable) => cardsOf(printable, place));
  const sheets = Map.groupBy(cards, (_card, index) => Math.floor(index / CARDS_TO_A_SHEET));
  place.replaceChildren(...[...sheets.values()].map((nine) => element('div', 'card-sheet', ...nine)));
  return cards.length;
}

export function setBooklet(printables: readonly Printable[], place: HTMLElement): void {
  const entries = printables.map((printable) =>
    element(
      'article',
      '',
      element('h2', '', `${printable.name} `, element('small', '', printable.label)),
      ...runsOf(printable).map(paragraph),
    ),
  );
  place.replaceChildren(element('div', 'booklet', ...entries));
}
