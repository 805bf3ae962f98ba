const UNBROKEN = 'tr, .stats > div, .figures > div, h3, dt';
const KEPT_WITH_NEXT = 'thead tr, h3, dt';

/** Where the next card must start, if the text does not fit. One word always stays, so that every card gains ground. */
function breakIn(body: Element): [Node, number] | undefined {
  // A pixel is spared, since a card's edges are rounded differently in each place on a sheet.
  const bottom = body.getBoundingClientRect().bottom - 1;
  const word = new Range();
  word.selectNodeContents(body);
  if (word.getBoundingClientRect().bottom <= bottom) return undefined;
  const texts = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  let allowed: [Node, number] | undefined;
  let previous: { unit?: Element | null } | undefined;
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const unit =
      text.parentElement?.closest('.figures > div, .stats > div') ?? text.parentElement?.closest(UNBROKEN);
    // A word longer than a line is taken in pieces, so that it too can go on.
    for (const { 0: letters, index } of (text.nodeValue ?? '').matchAll(/\S{1,30}/gu)) {
      const isHeld = previous?.unit && (previous.unit === unit || previous.unit.matches(KEPT_WITH_NEXT));
      if (previous && !isHeld) allowed = [text, index];
      word.setStart(text, index);
      word.setEnd(text, index + letters.length);
      if (previous && word.getBoundingClientRect().bottom > bottom) return allowed ?? [text, index];
      previous = { unit };
    }
  }
  return undefined;
}

/** Takes out all that does not fit. A list or a table that is cut goes on as one of its own. */
function overflowOf(body: Element): DocumentFragment | undefined {
  const start = breakIn(body);
  if (!start) return undefined;
  const rest = new Range();
  rest.selectNodeContents(body);
  rest.setStart(...start);
  while (rest.startOffset === 0 && rest.startContainer !== body) rest.setStartBefore(rest.startContainer);
  const within =
    (rest.startContainer instanceof Element ? rest.startContainer : rest.startContainer.parentElement) ??
    body;
  const head = within.closest('tbody')?.previousElementSibling?.cloneNode(true);
  const overflow = rest.extractContents();
  if (head) overflow.querySelector('table')?.prepend(head);
  if (within.closest('li')) overflow.querySelector('li')?.classList.add('continued');
  return overflow;
}

/** As many cards as the text needs. Each is measured in `place`. */
export function splitCard(first: Element, place: HTMLElement): Element[] {
  const cards: Element[] = [];
  for (let card: Element | undefined = first; card;) {
    cards.push(card);
    place.replaceChildren(card);
    const overflow = overflowOf(card.querySelector('.card-body') as Element);
    card = overflow && (card.cloneNode(true) as Element);
    if (overflow) card?.querySelector('.card-body')?.replaceChildren(overflow);
  }
  if (cards.length > 1)
    cards.forEach((card, index) =>
      card.querySelector('footer span')?.append(`${index + 1} of ${cards.length}`),
    );
  return cards;
}
