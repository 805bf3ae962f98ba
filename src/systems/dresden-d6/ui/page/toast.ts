import { href } from '../../../../client/site.ts';

const SHOWN_MS = 12_000;

let timer: ReturnType<typeof setTimeout> | undefined;

/** Says something at the foot of the screen, where it moves nothing. A tap dismisses it. `view` adds a link to the journal. */
export function toast({ text, view }: { text: string; view?: string }): void {
  const note = Object.assign(document.createElement('p'), { className: 'notice', textContent: text });
  const link = { text: 'Open the journal', href: href(`tools/journal?view=${view}`, 'dresden-d6') };
  if (view) note.append(' ', Object.assign(document.createElement('a'), link));
  note.addEventListener('click', ({ target }) => target === note && note.remove());
  document.getElementById('toast')?.replaceChildren(note);
  clearTimeout(timer);
  timer = setTimeout(() => note.matches(':hover, :focus-within') || note.remove(), SHOWN_MS);
}

export const sayOffline = (): void => toast({ text: 'That could not be loaded. Are you offline?' });
