/** Searches records that are in no index, such as those of a reader's packs. They are few enough to read whole. */
import { excerptOf } from './excerpt.ts';
import type { Field } from './field-terms.ts';
import type { Hit } from './hit.ts';
import { findNames } from './names.ts';
import { parseQuery } from './query.ts';
import type { SearchRecord } from './records.ts';
import type { AddedHits, Request } from './search.ts';
import { hasAll, wordsOf } from './words.ts';

const wordsOfRecords = new WeakMap<SearchRecord, string[]>();

function wordsIn(record: SearchRecord): string[] {
  const { hit, aliases, keywords = [], text } = record;
  const words =
    wordsOfRecords.get(record) ??
    wordsOf([hit.name, hit.card?.added, ...aliases, ...keywords, text].join(' '));
  wordsOfRecords.set(record, words);
  return words;
}

function valuesOf({ hit, fields }: SearchRecord, field: string): string[] {
  return field === 'system' ? [hit.system] : (fields[field] ?? []);
}

export function findAdded(
  records: readonly SearchRecord[],
  request: Request,
  siteFields: readonly Field[],
): AddedHits {
  const { text, system, prefer } = request;
  const fields = siteFields.map((field) => ({
    ...field,
    values: [...new Set([...field.values, ...records.flatMap((record) => valuesOf(record, field.id))])],
  }));
  const { words, phrase, conditions, without } = parseQuery(text, fields);
  const holds = (record: SearchRecord): boolean =>
    conditions.every(
      ({ field, values, negated }) =>
        valuesOf(record, field).some((value) => values.includes(value)) !== negated,
    ) &&
    without.every(({ word, isValue }) => isValue || !hasAll(wordsIn(record), word.split(' '))) &&
    (phrase
      ? ` ${wordsIn(record).join(' ')} `.includes(` ${words.join(' ')} `)
      : hasAll(wordsIn(record), words));

  const inSystem = records.filter(({ hit }) => !system || hit.system === system);
  const found = words.length + conditions.length > 0 ? inSystem.filter(holds) : [];
  const inNames = new Set(findNames(found, words.join(' '), { literally: false, closely: false, prefer }));
  const inText = found.filter(({ hit }) => !inNames.has(hit)).slice(0, request.limit + 1);
  return {
    named: findNames(inSystem, text, {
      literally: conditions.length + without.length > 0,
      closely: true,
      prefer,
    }),
    others: [
      ...inNames,
      ...inText.map((record): Hit => ({ ...record.hit, excerpt: excerptOf(record.text, words) })),
    ],
  };
}
