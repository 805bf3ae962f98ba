import { writeFileSync } from 'node:fs';
import { accentIn } from './accent.ts';
import { copyPicture } from './content/picture-files.ts';
import type { Settings } from './settings.ts';

/** Writes the module that pages import as `spellcraft:branding`, and gives its URL. */
export function writeBranding({ logo, accent, introduction }: Settings, folder: URL): URL {
  const colours = accent && `light-dark(${accentIn('light', accent)}, ${accentIn('dark', accent)})`;
  writeFileSync(new URL('accent.css', folder), colours ? `html:root { --accent: ${colours}; }\n` : '');
  const lines = [
    "import './accent.css';",
    logo
      ? `export { default as logo } from '${copyPicture(logo, folder)}';`
      : 'export const logo = undefined;',
    `export const introduction = ${JSON.stringify(introduction?.text)};`,
  ];
  const module = new URL('branding.js', folder);
  writeFileSync(module, lines.join('\n'));
  return module;
}
