/** A table's own look: its logo, its introduction, and its accent colour, made readable in each theme. */
import { writeFileSync } from 'node:fs';
import { colord, extend, type Colord } from 'colord';
import a11y from 'colord/plugins/a11y';
import names from 'colord/plugins/names';
import type { CheckOptions } from '../compiler/compile-site.ts';
import { ReadError } from '../model/fields/read-error.ts';
import { copyPicture } from './content/picture-files.ts';

extend([a11y, names]);

/** `--wash` in theme.css: of each theme's backgrounds, the nearest to its text. */
const BACKGROUNDS = { light: '#ede4d2', dark: '#2d261e' };
const LEAST_CONTRAST = 4.5;
const LOGO_SIDE = 128;

export interface Branding {
  /** An absolute path. */
  logo?: string;
  /** `#rrggbb`. */
  accent?: string;
  introduction?: CheckOptions['introduction'];
}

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

/** Writes the module that pages import as `spellcraft:branding`, and gives its URL. */
export async function writeBranding({ logo, accent, introduction }: Branding, folder: URL): Promise<URL> {
  const colours = accent && `light-dark(${accentIn('light', accent)}, ${accentIn('dark', accent)})`;
  writeFileSync(new URL('accent.css', folder), colours ? `html:root { --accent: ${colours}; }\n` : '');
  const lines = [
    "import './accent.css';",
    logo
      ? `export { default as logo } from '${await copyPicture(logo, folder, LOGO_SIDE)}';`
      : 'export const logo = undefined;',
    `export const introduction = ${JSON.stringify(introduction?.text)};`,
  ];
  const module = new URL('branding.js', folder);
  writeFileSync(module, lines.join('\n'));
  return module;
}
