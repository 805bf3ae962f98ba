import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import type { z } from 'zod';
import { bareError, placeAt } from '../compiler/content-file.ts';
import { ParsedFile } from '../compiler/parsed-file.ts';
import { choice, flag, group, list, parsed, prose, text } from '../model/fields/fields.ts';
import { ReadError, UsageError } from '../model/fields/read-error.ts';
import { TABLE_FOLDER } from '../model/site/github.ts';
import type { Site } from '../model/site/site.ts';
import { compareNames } from '../model/text/fold.ts';
import { asText } from '../output/report.ts';
import { codedSystems } from '../systems/index.ts';
import { readAccent, type Branding } from './branding.ts';
import { loadSystems, systemIds } from './content/load.ts';
import { pictureError } from './content/picture-files.ts';
import { shownPath, textOf } from './content/read-folder.ts';
import { BUILT_IN_CONTENT } from './installation.ts';

const CONFIG_FILE = /^spellcraft\.config\.ya?ml$/i;

/** What one run works with: the config file, overridden by the command's flags. */
export interface Settings extends Branding {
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
  repository?: string;
  branch?: string;
  gm?: boolean;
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

export const DEFAULT_TITLE = 'Spellcraft Compendium';

const configFields = {
  title: text("The site's name.").optional(),
  introduction: prose('Prose for the top of the home page.').optional(),
  logo: parsed("A PNG, JPEG or WebP file, by its path from this file's folder.", (typed) =>
    typed.replaceAll('\\', '/'),
  ).optional(),
  accent: parsed('The colour of links and buttons.', readAccent).optional(),
  site: parsed('Where it is published, for canonical URLs and the sitemap.', readAddress).optional(),
  base: parsed('The path that it is served under, such as /our-table/.', readBase).optional(),
  repository: parsed(
    'Its repository on GitHub, for the links to edit and add pages.',
    readAddress,
  ).optional(),
  branch: text('The branch that those links lead to.').default('main'),
  spellbook: flag('Whether to include our own spells, items and characters.').default(true),
};

type Config = Omit<z.output<z.ZodObject<typeof configFields>>, 'introduction'> &
  Pick<Settings, 'introduction'> & { systems?: string[] };

/** YAML would take a bare colour code for a comment. */
const BARE_COLOUR = /^(accent *:[ \t]*)(#\w+)/im;

function checkLogo(logo: string, cwd: string, input: ParsedFile): void {
  const missing = bareError(
    'missing-picture',
    `There is no picture "${logo}".`,
    "The path starts at this file's folder.",
  );
  const diagnostic = existsSync(resolve(cwd, logo)) ? pictureError(resolve(cwd, logo)) : missing;
  if (diagnostic) input.report({ ...diagnostic, path: ['logo'] });
}

export function configFileIn(folder: string): string | undefined {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => CONFIG_FILE.test(name)).sort(compareNames)[0];
}

function readConfig(cwd: string, ids: string[]): Config {
  const known = ids.map((id) => ({
    id,
    aliases: codedSystems.flatMap((each) => (each.id === id ? each.name : [])),
  }));
  const configSchema = group('The settings of a compendium. Every one is optional.', {
    ...configFields,
    systems: list(
      'The systems to include. Left out, all of them.',
      choice('A system.', known),
      /,/,
    ).optional(),
  });
  const defaults = { ...configSchema.parse({}), introduction: undefined };
  const file = configFileIn(cwd);
  if (!file) return defaults;
  const typed = textOf(join(cwd, file));
  if (typeof typed !== 'string') throw new UsageError(`${file}: ${typed.message}`);
  const text = typed.replace(BARE_COLOUR, '$1"$2"');
  const input = new ParsedFile({ file, path: file, layer: 'added', text });
  if (input.diagnostics[0]?.code === 'empty-file') return defaults;
  const config = input.readAs(configSchema);
  if (config?.logo) checkLogo(config.logo, cwd, input);
  if (!config || input.diagnostics.length > 0) throw new UsageError(asText(input.diagnostics).trimEnd());
  const place = placeAt(text, Math.max(0, text.search(/^introduction/im)));
  return {
    ...config,
    introduction: config.introduction ? { text: config.introduction, file, place } : undefined,
  };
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

/** The folder named, or else `content/` in the working folder. Where that is the built-in content, it is `table/`. */
function contentFolder(cwd: string, named: string | undefined): string | undefined {
  const folder = resolve(cwd, named ?? 'content');
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    if (realpathSync(folder) !== realpathSync(BUILT_IN_CONTENT)) return folder;
    return named === undefined && existsSync(join(cwd, TABLE_FOLDER)) ? join(cwd, TABLE_FOLDER) : undefined;
  }
  if (named === undefined) return undefined;
  throw new UsageError(`"${named}" is not a folder. Name the folder that holds the systems' folders.`);
}

/** A site of nothing but a table's own games has the name of the first. */
function defaultTitle(content: string | undefined, skipped: string[]): string {
  const isOwn = systemIds().every((id) => skipped.includes(id));
  return (isOwn ? loadSystems(content, skipped)[0]?.name : undefined) ?? DEFAULT_TITLE;
}

export function settingsFor(overrides: Overrides = {}): Settings {
  const { cwd = process.cwd(), content, base, site, repository, branch, gm } = overrides;
  const folder = contentFolder(cwd, content);
  const known = systemIds(folder);
  const config = readConfig(cwd, known);
  const address = URL.parse(readFlag('site', site, readAddress) ?? config.site ?? '');
  const skipped = known.filter((id) => config.systems?.length && !config.systems.includes(id));
  const shownFolder = folder && (shownPath(folder, cwd) || '.');
  return {
    cwd,
    content: folder,
    spellbook: config.spellbook,
    logo: config.logo && resolve(cwd, config.logo),
    accent: config.accent,
    introduction: config.introduction,
    site: {
      title: config.title ?? defaultTitle(folder, skipped),
      origin: address?.origin,
      base:
        readFlag('base', base, readBase) ??
        config.base ??
        readFlag('site', address?.pathname, readBase) ??
        '/',
      repository: readFlag('repository', repository, readAddress) ?? config.repository,
      branch: branch ?? config.branch,
      tableFolder: shownFolder && !isAbsolute(shownFolder) ? shownFolder : undefined,
      gm,
      systems: known.filter((id) => !skipped.includes(id)),
    },
  };
}
