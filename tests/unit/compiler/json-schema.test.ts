import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse, parseAllDocuments } from 'yaml';
import { z } from 'zod';
import { editorFiles } from '../../../src/astro/content/editor-schemas.ts';
import { jsonSchemaOf, type Shape } from '../../../src/output/json-schema.ts';
import { systems } from '../../../src/systems/index.ts';
import { ADDED_ENTRIES } from '../../support/added-entries.ts';
import { projectRoot } from '../../support/cli.ts';
import { builtInCompendium, rulesetOf } from '../../support/content.ts';
import { SAMPLE_LASH } from '../../support/sample-lash.ts';

const schemas = new Map<string, Shape>(
  systems.flatMap(({ id, kinds }) =>
    kinds.map((kind) => [`${id}/${kind.id}`, jsonSchemaOf(kind, rulesetOf(id))]),
  ),
);

const validatorOf = (folder: string) => z.fromJSONSchema(schemas.get(folder) as z.core.JSONSchema.JSONSchema);

function undescribed(
  { properties = {}, items, anyOf = [], additionalProperties }: Shape,
  path: string,
): string[] {
  const inner = [items, ...anyOf, additionalProperties].filter((shape) => typeof shape === 'object');
  return [
    ...inner.flatMap((shape) => undescribed(shape, path)),
    ...Object.entries(properties).flatMap(([name, field]) => [
      ...(field.description ? [] : [`${path}.${name}`]),
      ...undescribed(field, `${path}.${name}`),
    ]),
  ];
}

describe.each([...schemas])('the schema of %s', (folder, schema) => {
  test('describes every field', () => {
    expect(schema.properties).toHaveProperty('name');
    expect(undescribed(schema, folder)).toEqual([]);
  });

  test('accepts every built-in file, as an editor reads it', () => {
    const validator = validatorOf(folder);
    const refused = builtInCompendium()
      .entries.filter(({ id }) => id.startsWith(`${folder}/`) && !(`${id}.yaml` in ADDED_ENTRIES))
      .flatMap(({ origin: { file } }) => {
        const [fields] = parseAllDocuments(readFileSync(join(projectRoot, file), 'utf8'));
        const { error } = validator.safeParse(fields?.toJS());
        return error ? `${file}: ${z.prettifyError(error)}` : [];
      });
    expect(refused).toEqual([]);
  });
});

test.each([
  [true, SAMPLE_LASH],
  [true, 'name: A\nskill: Wards\nelements: Fire\nshape: [cone, split 2]\nvocal:\nritual:'],
  [false, 'name: A'],
  [false, 'name:\nskill: Wards'],
  [false, 'name: A\nskill: Wards\ncolour: red'],
  [false, 'name: A\nskill: Wards\ndice: [1D, 2D]'],
])('the schema of a spell says %s to %j', (isValid, text) => {
  expect(validatorOf('dresden-d6/spells').safeParse(parse(text)).success).toBe(isValid);
});

test("the checkout's editor settings name every kind (run the tests with -u after adding one)", async () => {
  for (const [name, text] of Object.entries(editorFiles())) {
    await expect(text).toMatchFileSnapshot(join(projectRoot, '.vscode', name));
  }
});
