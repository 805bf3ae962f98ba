import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { colord } from 'colord';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { accentIn } from '../../src/astro/branding.ts';
import { settingsFor } from '../../src/astro/settings.ts';
import { projectRoot } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';

const settings = (config: string) =>
  settingsFor({ cwd: scratch({ 'spellcraft.config.yaml': config, 'logo.png': '<svg/>' }) });

test.each([
  'accent: "#008080"',
  'accent: #008080',
  'Accent:  #008080  # ours\r\n',
  'accent: 008080',
  'accent: Teal',
])('%j is teal', (config) => {
  expect(settings(config).accent).toBe('#008080');
});

test.each([
  ['accent: "red; } a { color: red"', 'is not a colour'],
  ['accent: #00808', 'is not a colour'],
  ['accent: #teal', 'is not a colour'],
  ['logo: crest.png', 'There is no picture "crest.png"'],
  ['logo: logo.png', 'not a PNG, JPEG or WebP'],
  ['introduction: Hello <Secret>you</Secret>', 'misplaced-secret'],
])('%j is refused', (config, message) => {
  expect(() => settings(config)).toThrow(message);
});

test.each(['spellcraft.config.yml', 'spellcraft.config.YAML', 'Spellcraft.Config.yaml'])(
  '%s is read',
  (name) => {
    expect(settingsFor({ cwd: scratch({ [name]: 'title: Ours' }) }).site.title).toBe('Ours');
  },
);

test('any accent can be read on each background of both themes, and under the text of a button', async () => {
  const css = readFileSync(join(projectRoot, 'src/components/styles/theme.css'), 'utf8');
  const pairs = [...css.matchAll(/--(?:paper|card|wash|on-accent): light-dark\((#\w+), (#\w+)\)/g)];
  expect(pairs).toHaveLength(4);
  const property = fc.property(fc.integer({ min: 0, max: 0xffffff }), (number) => {
    const accent = `#${number.toString(16).padStart(6, '0')}`;
    for (const [, light, dark] of pairs) {
      expect(colord(accentIn('light', accent)).contrast(light!)).toBeGreaterThanOrEqual(4.5);
      expect(colord(accentIn('dark', accent)).contrast(dark!)).toBeGreaterThanOrEqual(4.5);
    }
  });
  await fc.assert(property, { seed: 1, examples: [[0], [0xffffff], [0xffff00]] });
});
