import { isAlias, isMap, isScalar, isSeq, type Document, type Node, type Pair } from 'yaml';
import type { FieldPath, Place } from '../core/diagnostic.ts';
import { slugify } from '../core/fold.ts';
import { placeAt } from './content-file.ts';
import { LIMITS } from './limits.ts';
import { QUOTE_HINT, YamlFault, parseYaml, tooDeep } from './yaml-syntax.ts';

/** `forgiving` reads every scalar as text and every key as kebab-case. `exact` is plain YAML, for charts. */
export type Reading = 'forgiving' | 'exact';

const PLAIN_KEY = /^[a-z]+(-[a-z]+)*$/;

function nameOf({ key }: Pair, reading: Reading): string {
  const typed = isScalar(key) ? String(key.value) : String(key);
  return reading === 'exact' || PLAIN_KEY.test(typed) ? typed : slugify(typed);
}

function offsetOf(node: unknown): number {
  return (node as Node | null)?.range?.[0] ?? 0;
}

/** A file's data, with empty fields dropped. Throws `YamlFault`. */
export function readYaml(text: string, reading: Reading): unknown {
  const document = parseYaml(text, reading === 'exact' ? 'core' : 'failsafe');
  let values = 0;
  let characters = 0;

  function read(node: unknown, depth: number): unknown {
    if (depth > LIMITS.nesting) throw tooDeep(offsetOf(node));
    if (++values > LIMITS.values || characters > LIMITS.fileBytes) {
      const message = `With its aliases expanded, the file holds more than ${LIMITS.values} values or 1 MB of text.`;
      throw new YamlFault(offsetOf(node), 'too-large', message);
    }
    if (isAlias(node)) {
      const target = node.resolve(document);
      if (target) return read(target, depth + 1);
      throw new YamlFault(
        offsetOf(node),
        'broken-yaml',
        `YAML reads "*${node.source}" as an alias.`,
        QUOTE_HINT,
      );
    }
    if (isSeq(node))
      return node.items.map((item) => read(item, depth + 1)).filter((item) => item !== undefined);
    if (isMap(node)) return readFields(node.items, depth + 1);
    if (!isScalar(node) || node.value === null) return undefined;
    if (typeof node.value !== 'string') return node.value;
    characters += node.value.length;
    const isNull = node.type === 'PLAIN' && (node.value === '~' || node.value === 'null');
    return isNull ? undefined : node.value.trim() || undefined;
  }

  function readFields(pairs: Pair[], depth: number): Record<string, unknown> {
    const fields = new Map<string, unknown>();
    for (const pair of pairs) {
      const name = nameOf(pair, reading);
      if (fields.has(name)) {
        throw new YamlFault(
          offsetOf(pair.key),
          'repeated-key',
          `"${name}" is given twice.`,
          'Keep one of the two.',
        );
      }
      fields.set(name, read(pair.value, depth));
    }
    return Object.fromEntries([...fields].filter(([, value]) => value !== undefined));
  }

  return read(document.contents, 0);
}

export interface Located {
  /** The deepest node on the path that the file holds. */
  node: unknown;
  key?: unknown;
  /** Whether that is the path's very end. */
  found: boolean;
}

/** Follows a path through a document as `readYaml` reads it: keys folded, one value for a list of one. */
export function follow(document: Document, path: FieldPath, reading: Reading = 'forgiving'): Located {
  let at: Located = { node: document.contents, found: true };
  for (const step of path) {
    const { node } = at;
    if (typeof step === 'number' && !isSeq(node)) continue;
    const pair = isMap(node) ? node.items.find((item) => nameOf(item, reading) === step) : undefined;
    const item = isSeq(node) && typeof step === 'number' ? node.items[step] : undefined;
    if (!pair && !item) return { ...at, found: false };
    at = { node: pair ? (pair.value ?? pair.key) : item, key: pair?.key, found: true };
  }
  return at;
}

export type Locator = (path: FieldPath, part?: 'key' | 'value') => Place;

/** Finds places by parsing again on first use: few files have findings, and documents are large to keep. */
export function locatorFor(text: string, reading: Reading): Locator {
  let document: Document | undefined;
  return (path, part = 'value') => {
    document ??= parseYaml(text, 'failsafe');
    const { node, key } = follow(document, path, reading);
    return placeAt(text, offsetOf(part === 'key' && key ? key : node));
  };
}
