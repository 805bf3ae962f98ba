import { existsSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unescape } from 'html-escaper';

const HOST = 'https://site.invalid';

function valuesOf(html: string, attribute: RegExp) {
  return [...html.matchAll(attribute)].map((match) => unescape(match[1] ?? ''));
}

/** Every link, anchor or asset of a built site that leads nowhere, every asset of another host, and every repeated id. */
export function brokenLinks(folder: string, base: string) {
  const texts = new Map(
    globSync('**/*.{html,css}', { cwd: folder }).map((path) => [
      path,
      readFileSync(join(folder, path), 'utf8'),
    ]),
  );
  const ids = new Map([...texts].map(([path, html]) => [path, valuesOf(html, /<[^<>]*\sid="([^"]*)"/g)]));

  function faultOf(link: string, from: string, mayLeave: boolean) {
    const url = new URL(link, HOST + base + from);
    if (url.protocol === 'data:') return undefined;
    if (url.origin !== HOST) return mayLeave ? undefined : 'is on another host';
    if (!url.pathname.startsWith(base)) return 'misses the base';
    const file = decodeURIComponent(url.pathname.slice(base.length)).replace(/(^|\/)$/, '$1index.html');
    if (!/\.\w+$/.test(file) || !existsSync(join(folder, file))) return 'is no file';
    // A fragment with "=" holds a tool's inputs.
    return /^#[^=]+$/.test(url.hash) && !ids.get(file)?.includes(decodeURIComponent(url.hash.slice(1)))
      ? 'is no anchor'
      : undefined;
  }

  return [...texts].flatMap(([path, text]) => {
    const links = valuesOf(text, /<(?:a|link rel="canonical")\b[^<>]*?\shref="([^"]*)"/g);
    const assets = path.endsWith('.css')
      ? valuesOf(text, /url\("?([^)"]*)"?\)/g)
      : valuesOf(text, /<(?!a\b|link rel="canonical")\w+\b[^<>]*?\s(?:href|src|action)="([^"]*)"/g);
    return [
      ...links.map((link) => [link, faultOf(link, path, true)]),
      ...assets.map((link) => [link, faultOf(link, path, false)]),
      ...(ids.get(path) ?? []).map((id, index, all) => [
        `#${id}`,
        all.indexOf(id) < index ? 'is repeated' : undefined,
      ]),
    ].flatMap(([link, fault]) => (fault ? `${path}: ${link} ${fault}` : []));
  });
}
