/** A table's accent colour, made readable in each theme. */
import { colord, extend, type Colord } from 'colord';
import a11y from 'colord/plugins/a11y';
import names from 'colord/plugins/names';
import { ReadError } from '../model/fields/read-error.ts';

extend([a11y, names]);

/** `--wash` in theme.css: of each theme's backgrounds, the nearest to its text. */
const BACKGROUNDS = { light: '#ede4d2', dark: '#2d261e' };
const LEAST_CONTRAST = 4.5;

export function readAccent(typed: string): string {
  const colour = [typed, `#${typed}`, typed.replace(/[ -]/g, '')].map(colord).find((each) => each.isValid());
  if (colour) return colour.alpha(1).toHex();
  throw new ReadError(
    `"${typed}" is not a colour.`,
    'Write a name such as teal, or a code such as "#2a6f97".',
  );
}

/** The same hue, only as much darker or lighter as it must be. */
export function accentIn(theme: keyof typeof BACKGROUNDS, accent: string): string {
  const shade = (amount: number): Colord =>
    colord(
      colord(accent)
        .lighten(theme === 'dark' ? amount : -amount)
        .toHex(),
    );
  let amount = 0;
  while (shade(amount).contrast(BACKGROUNDS[theme]) < LEAST_CONTRAST) amount += 0.01;
  return shade(amount).toHex();
}
