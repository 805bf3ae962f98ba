import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type Document,
  type Node,
  type Pair,
  type Scalar,
  type YAMLMap,
} from 'yaml';
import type { FieldPath } from '../../model/diagnostic.ts';
import { slugify } from '../../model/text/fold.ts';
import { LIMITS, type TextDiagnostic } from '../content-file.ts';
import { cutShort, splitNumbers, strayWords, unspacedField } from './dropped-text.ts';
import { brokenAt, yamlErrorAt, parseYaml, tooDeep, YamlError } from './parse.ts';

/** Every scalar is read as text, and every key as kebab-case. */
export interface Dialect {
  /** Other names for the file's own fields. */
  labels?: Record<string, string>;
  /** The keys below the file's own fields are phrases or links, and stay as typed. */
  freeKeys?: boolean;
  /** A file with no fields is no error: a house rule that is commented out changes nothing. */
  mayBeEmpty?: boolean;
}

const PLAIN_KEY = /^[a-z]+(-[a-z]+)*$/;

function nameOf({ key }: Pair, { freeKeys, labels = {} }: Dialect, isTop: boolean): string {
  const typed = isScalar(key) ? String(key.value) : String(key);
  const name = (freeKeys && !isTop) || PLAIN_KEY.test(typed) ? typed : slugify(typed);
  return (isTop && Object.hasOwn(labels, name) && labels[name]) || name;
}

function offsetOf(node: unknown): number {
  return (node as Node | null)?.range?.[0] ?? 0;
}

/** A file's data, with empty fields dropped, and diagnostics on what it may not mean. Throws `YamlError`. */
export function readYaml(
  text: string,
  dialect: Dialect,
  document: Document = parseYaml(text),
): { data: unknown; typos: TextDiagnostic[] } {
  const typos: TextDiagnostic[] = [];
  const spent = { values: 0, characters: 0, aliases: 0 };

  function read(node: unknown, depth: number): unknown {
    if (depth > LIMITS.nesting) throw tooDeep(offsetOf(node));
    const tooLarge = (message: string): YamlError => yamlErrorAt(offsetOf(node), 'too-large', message);
    if (++spent.values > LIMITS.values || spent.characters > LIMITS.fileBytes)
      throw tooLarge(
        `With any aliases expanded, the file holds more than ${LIMITS.values} values or 1 MB of text.`,
      );
    if (isAlias(node)) {
      if (++spent.aliases > LIMITS.aliases)
        throw tooLarge(`The file expands more than ${LIMITS.aliases} aliases.`);
      const target = node.resolve(document);
      if (target) return read(target, depth + 1);
      throw brokenAt(text, offsetOf(node), `"*${node.source}" is taken for an alias`);
    }
    if (isSeq(node)) {
      typos.push(...splitNumbers(text, node));
      return node.items.map((item) => read(item, depth + 1)).filter((item) => item !== undefined);
    }
    if (isMap(node)) return readFields(node, depth);
    return isScalar(node) ? readScalar(node) : undefined;
  }

  function readScalar(node: Scalar): unknown {
    const { value, type, tag, anchor, range } = node;
    // YAML would drop the first word of "&c. and so on" or "! Boom" without a sign.
    if (tag === '!' || (anchor && !text.includes(`*${anchor}`))) {
      throw brokenAt(text, offsetOf(node), `"${anchor ? `&${anchor}` : tag}" is not taken for text`);
    }
    if (typeof value !== 'string') return value ?? undefined;
    spent.characters += value.length;
    if (type !== 'PLAIN') return value.trim().normalize() || undefined;
    const typo = range && cutShort(text, range[1], value);
    if (typo) typos.push(typo);
    return /^(~|null|Null|NULL|)$/.test(value) ? undefined : value.normalize();
  }

  function readFields({ items: pairs, flow = false }: YAMLMap, depth: number): Record<string, unknown> {
    const fields = new Map<string, unknown>();
    const unspaced = new Map<string, string>();
    for (const pair of pairs) {
      const meant = unspacedField(pair);
      // Braces around one phrase leave no fields at all, which the schema refuses in its own words.
      const loss = meant?.typo ?? (flow && pairs.length === 1 ? undefined : strayWords(text, pair, flow));
      if (loss) {
        if (typos.length < LIMITS.diagnostics) typos.push(loss);
        if (meant) unspaced.set(slugify(meant.name), meant.value.normalize());
        continue;
      }
      const name = nameOf(pair, dialect, depth === 0);
      if (fields.has(name)) {
        const message = `"${name}" is given twice.`;
        throw yamlErrorAt(offsetOf(pair.key), 'repeated-key', message, 'Keep one of the two.');
      }
      fields.set(name, read(pair.value, depth + 1));
    }
    return Object.fromEntries([...unspaced, ...fields].filter(([, value]) => value !== undefined));
  }

  return { data: read(document.contents, 0), typos };
}

/**
 * Follows a path through a document as `readYaml` reads it, as far as the document holds it.
 * `length` is set where it leads all the way to one scalar, which a fix can then replace.
 */
export function locate(
  document: Document,
  path: FieldPath,
  part: 'key' | 'value',
  dialect: Dialect,
): { offset: number; length?: number } {
  let node: unknown = document.contents;
  let key: unknown;
  for (const step of path) {
    if (typeof step === 'number' && !isSeq(node)) continue;
    const isTop = node === document.contents;
    const pair = isMap(node) ? node.items.find((item) => nameOf(item, dialect, isTop) === step) : undefined;
    const items = isSeq(node) ? node.items.filter((item) => !isScalar(item) || item.value !== '') : [];
    const next = pair ? (pair.value ?? pair.key) : items[Number(step)];
    if (!next) return { offset: offsetOf(node) };
    [node, key] = [next, pair?.key];
  }
  const found = part === 'key' && key ? key : node;
  const offset = offsetOf(found);
  const isReplaceable = isScalar(found) && !found.type?.startsWith('BLOCK');
  return { offset, length: isReplaceable ? (found.range?.[1] ?? offset) - offset : undefined };
}
