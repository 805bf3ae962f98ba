/** Completion and hints while an author types, in any editor that runs the YAML language server. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { CompiledSite } from '../../compiler/compile-site.ts';
import { tableSchema, vocabularySchema } from '../../model/book-schemas.ts';
import { kindSchema, systemSchema } from '../../model/declaration.ts';
import type { System } from '../../model/system.ts';
import { forgiving, houseRuleSchemas, jsonSchemaOf, shapeOf } from '../../output/json-schema.ts';
import { writeSiteFiles, type SiteFiles } from '../publishing/site-files.ts';

/** Among the caches, and written by each build, so that they never fall behind the installed release. */
const FOLDER = '.astro/schemas';
const SETTINGS = '.vscode/settings.json';

/** Those that are the same for every system. */
const COMMON = { search: vocabularySchema, system: systemSchema, kind: kindSchema, chart: tableSchema };

/** Gives the same files by their paths in the site, which publishes them too. */
export function writeEditorSchemas(cwd: string, { compendium, systems, contextOf }: CompiledSite): SiteFiles {
  const files = new Map(
    Object.entries(COMMON).map(([name, schema]) => [
      `schemas/${name}.json`,
      JSON.stringify(forgiving(shapeOf(schema))),
    ]),
  );
  for (const system of systems) {
    const book = compendium.books.find((each) => each.system === system.id);
    if (!book) continue;
    const { ruleset } = contextOf(system);
    const kinds = system.kinds.map((kind) => [kind.id, jsonSchemaOf(kind, ruleset)] as const);
    for (const [name, schema] of [...kinds, ...Object.entries(houseRuleSchemas(book, system))])
      files.set(`schemas/${system.id}/${name}.json`, JSON.stringify(schema));
    if (system.declaration?.isOwn)
      files.set(`schemas/${system.id}/tables.json`, files.get('schemas/chart.json') ?? '');
  }
  writeSiteFiles(join(cwd, FOLDER, '..'), files);
  return files;
}

/** Each schema, with the files that it is for. Only in a table's folder are charts and rulings house rules. */
function schemaPatterns(systems: System[], houseRules: boolean): [string, string][] {
  const patterns = systems.flatMap(({ id, kinds, charts = {}, declaration }) => {
    const [isOwn, isChanged] = [declaration?.isOwn, houseRules && !declaration?.isOwn];
    const folders = [...kinds.map((kind) => kind.id), ...(isOwn ? ['tables'] : isChanged ? ['rulings'] : [])];
    const files = isChanged ? Object.keys(charts).map((chart) => `tables/${chart}`) : [];
    return [
      ...folders.map((folder) => [`${id}/${folder}`, `${id}/${folder}/*`]),
      ...files.map((file) => [`${id}/${file}`, `${id}/${file}`]),
    ];
  });
  return [...patterns, ['search', '*/search/*'], ['system', '*/system'], ['kind', '*/kinds/*']].map(
    ([name, files]) => [`./${FOLDER}/${name}.json`, `content/${files}.y*ml`],
  );
}

/** The files of `.vscode/`, by name. */
export function editorFiles(systems: System[], { houseRules = false } = {}): Record<string, string> {
  const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
  return {
    'settings.json': json({ 'yaml.schemas': Object.fromEntries(schemaPatterns(systems, houseRules)) }),
    'extensions.json': json({ recommendations: ['redhat.vscode-yaml'] }),
  };
}

/** Adds the schemas that the settings from `init` lack. They are edited as text, since they may hold comments. */
export function extendEditorSettings(cwd: string, systems: System[]): void {
  const path = join(cwd, SETTINGS);
  const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
  const lacking = schemaPatterns(systems, true).filter(([schema]) => !text.includes(`"${schema}"`));
  const extended = text.replace(
    /\r?\n[ \t]*(?="\.\/\.astro\/schemas\/)/,
    (newLine) => lacking.map(([schema, files]) => `${newLine}"${schema}": "${files}",`).join('') + newLine,
  );
  if (extended !== text) writeFileAtomic.sync(path, extended);
}
