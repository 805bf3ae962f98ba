// A code after a minus sign is a penalty, which nobody rolls.
const CODE = /((?:\+|(?<![\w+−–-]))[1-9]\d{0,2}D6?(?:\+\d{1,2}(?!D))?\b)/;

function rollable(code: string, roll: (code: string) => void): HTMLElement {
  // A real button would change where the line breaks.
  const control = Object.assign(document.createElement('span'), {
    className: 'rollable',
    role: 'button',
    tabIndex: 0,
    ariaLabel: `Roll ${code}`,
    textContent: code,
  });
  control.addEventListener('click', () => roll(code));
  control.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    roll(code);
  });
  return control;
}

/** Makes each dice code in an entry's stat block and powers roll on a tap. */
export function offerDice(roll: (code: string) => void): void {
  for (const element of document.querySelectorAll('.entry :is(.stat-block, .parts) :is(dd, p, li)')) {
    for (const node of [...element.childNodes].filter((each) => each instanceof Text)) {
      const pieces = node.data.split(CODE);
      if (pieces.length > 1)
        node.replaceWith(...pieces.map((piece, index) => (index % 2 ? rollable(piece, roll) : piece)));
    }
  }
}
