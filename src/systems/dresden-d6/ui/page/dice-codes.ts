import type { WildRule } from '../../notation/dice-and-skills.ts';
import { sayOffline, toast } from './toast.ts';

// A code after a minus sign is a penalty, which nobody rolls.
const CODE = /((?:\+|(?<![\w+−–-]))[1-9]\d{0,2}D6?(?:\+\d{1,2}(?!D))?\b)/;

function rollable(code: string, tableRule: WildRule | undefined): HTMLElement {
  const roll = (): void =>
    void import('./roll-code.ts').then(
      ({ rollCode }) => toast({ text: rollCode(code, Math.random, tableRule) }),
      sayOffline,
    );
  // A real button would change where the line breaks.
  const control = Object.assign(document.createElement('span'), {
    className: 'rollable',
    role: 'button',
    tabIndex: 0,
    ariaLabel: `Roll ${code}`,
    textContent: code,
  });
  control.addEventListener('click', roll);
  control.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    roll();
  });
  return control;
}

/** Makes each dice code in an entry's stat block and powers roll on a tap. */
export function offerDice(tableRule: WildRule | undefined): void {
  for (const element of document.querySelectorAll('.entry :is(.stat-block, .parts) :is(dd, p, li)')) {
    for (const node of [...element.childNodes].filter((each) => each instanceof Text)) {
      const pieces = node.data.split(CODE);
      if (pieces.length > 1)
        node.replaceWith(...pieces.map((piece, index) => (index % 2 ? rollable(piece, tableRule) : piece)));
    }
  }
}
