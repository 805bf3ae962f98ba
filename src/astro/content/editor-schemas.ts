/** Completion and hints while an author types, in any editor that runs the YAML language server. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Book } from '../../model/compendium.ts';
import { jsonSchemaOf, vocabularyJsonSchema } from '../../output/json-schema.ts';
import { rulesetFrom } from '../../rules/ruleset.ts';
import { systems } from '../../systems/index.ts';

/** Among the caches, and written by each build, so that they never fall behind the installed release. */
const FOLDER = '.astro/schemas';

export function writeEditorSchemas(cwd: string, books: readonly Book[]): void {
  for (const { system, tables } of books) {
    mkdirSync(join(cwd, FOLDER, system), { recursive: true });
    for (const kind of systems.find(({ id }) => id === system)?.kinds ?? []) {
      writeFileSync(
        join(cwd, FOLDER, system, `${kind.id}.json`),
        JSON.stringify(jsonSchemaOf(kind, rulesetFrom(tables))),
      );
    }
  }
  writeFileSync(join(cwd, FOLDER, 'search.json'), JSON.stringify(vocabularyJsonSchema()));
}

/** The files of `.vscode/`, by name. */
export function editorFiles(): Record<string, string> {
  const folders = systems.flatMap(({ id, kinds }) => kinds.map((kind) => `${id}/${kind.id}`));
  const schemas = folders.map((folder) => [`./${FOLDER}/${folder}.json`, `content/${folder}/*.y*ml`]);
  schemas.push([`./${FOLDER}/search.json`, 'content/*/search/*.y*ml']);
  const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
  return {
    'settings.json': json({ 'yaml.schemas': Object.fromEntries(schemas) }),
    'extensions.json': json({ recommendations: ['redhat.vscode-yaml'] }),
  };
}
