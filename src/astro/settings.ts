import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { z } from 'zod';
import { ParsedFile } from '../compiler/parsed-file.ts';
import { choice, flag, group, list, parsed, text } from '../model/fields/fields.ts';
import { ReadError } from '../model/fields/read-error.ts';
import type { Site } from '../model/site/site.ts';
import { asText } from '../output/report.ts';
import { systems } from '../systems/index.ts';
import { BUILT_IN_CONTENT } from './installation.ts';
import { UsageError } from './usage-error.ts';

const CONFIG_FILE = 'spellcraft.config.yaml';

/** What one run works with: the config file, overridden by the command's flags. */
export interface Settings {
  cwd: string;
  /** A table's own content folder, as an absolute path. */
  content?: string;
  /** False leaves out our own spells and characters. */
  spellbook?: boolean;
  site: Site;
}

export interface Overrides {
  cwd?: string;
  content?: string;
  base?: string;
  site?: string;
}

function readAddress(typed: string): string {
  const url = URL.parse(typed);
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash) {
    throw new ReadError(`"${typed}" is not a web address.`, 'Write it whole, as in https://example.org.');
  }
  return url.href.replace(/(\.git)?\/*$/, '');
}

function readBase(typed: string): string {
  const parts = typed.split('/').filter(Boolean);
  if (parts.some((part) => !/^[\w.~-]+$/.test(part) || /^\.+$/.test(part))) {
    throw new ReadError(
      `"${typed}" is not a base path.`,
      'Use letters, digits and hyphens, as in /our-table/.',
    );
  }
  return ['', ...parts, ''].join('/');
}

const configSchema = group('The settings of a compendium. Every one is optional.', {
  title: text("The site's name.").default('Spellcraft Compendium'),
  site: parsed('Where it is published, for canonical URLs and the sitemap.', readAddress).optional(),
  base: parsed('The path that it is served under, such as /our-table/.', readBase).optional(),
  repository: parsed(
    'Its repository on GitHub, for the links to edit and add pages.',
    readAddress,
  ).optional(),
  branch: text('The branch that those links lead to.').default('main'),
  spellbook: flag('Whether to include our own Dresden D6 spells, items and characters.').default(true),
  systems: list(
    'The systems to include. Left out, all of them.',
    choice(
      'A system.',
      systems.map(({ id, name }) => ({ id, aliases: [name] })),
    ),
    /,/,
  ).optional(),
});

function readConfig(cwd: string): z.output<typeof configSchema> {
  const file = [CONFIG_FILE, CONFIG_FILE.replace('.yaml', '.yml')].find((name) =>
    existsSync(join(cwd, name)),
  );
  if (!file) return configSchema.parse({});
  const input = new ParsedFile({
    file,
    path: file,
    layer: 'added',
    text: new TextDecoder().decode(readFileSync(join(cwd, file))),
  });
  if (input.diagnostics[0]?.code === 'empty-file') return configSchema.parse({});
  const config = input.readAs(configSchema);
  if (!config || input.diagnostics.length > 0) throw new UsageError(asText(input.diagnostics).trimEnd());
  return config;
}

function readFlag(
  name: string,
  typed: string | undefined,
  read: (typed: string) => string,
): string | undefined {
  try {
    return typed === undefined ? undefined : read(typed);
  } catch (error) {
    throw error instanceof ReadError ? new UsageError(`--${name}: ${error.message} ${error.hint}`) : error;
  }
}

/** The folder named, or else `content/` in the working folder. The built-in content is never added to itself. */
function contentFolder(cwd: string, named: string | undefined): string | undefined {
  const folder = resolve(cwd, named ?? 'content');
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    return realpathSync(folder) === realpathSync(BUILT_IN_CONTENT) ? undefined : folder;
  }
  if (named === undefined) return undefined;
  throw new UsageError(`"${named}" is not a folder. Name the folder that holds the systems' folders.`);
}

export function settingsFor({ cwd = process.cwd(), content, base, site }: Overrides = {}): Settings {
  const config = readConfig(cwd);
  const address = URL.parse(readFlag('site', site, readAddress) ?? config.site ?? '');
  const chosen = config.systems?.length ? config.systems : undefined;
  return {
    cwd,
    content: contentFolder(cwd, content),
    spellbook: config.spellbook,
    site: {
      title: config.title,
      origin: address?.origin,
      base:
        readFlag('base', base, readBase) ??
        config.base ??
        readFlag('site', address?.pathname, readBase) ??
        '/',
      repository: config.repository,
      branch: config.branch,
      systems: systems.map(({ id }) => id).filter((id) => chosen?.includes(id) ?? true),
    },
  };
}
