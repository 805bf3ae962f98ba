import { hash } from 'node:crypto';
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

/** Contents, by path from the site's folder. */
export type SiteFiles = Map<string, Uint8Array | string>;

export function writeSiteFiles(folder: string, files: SiteFiles): void {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

export interface SiteFile {
  /** From the site's folder, with forward slashes. */
  path: string;
  /** SHA-256, in base64. */
  hash: string;
  bytes: number;
}

export function siteFile(path: string, content: Buffer | string): SiteFile {
  return { path, hash: hash('sha256', content, 'base64'), bytes: Buffer.byteLength(content) };
}

/** What a host keeps in a published folder, which a new build leaves in place. */
export const HOSTS_OWN = ['.git', 'CNAME'];

export function pathsIn(folder: string): string[] {
  const items = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !HOSTS_OWN.includes(name));
  return items
    .flatMap((item) =>
      item.isDirectory()
        ? readdirSync(join(folder, item.name), { recursive: true, withFileTypes: true })
        : item,
    )
    .filter((item) => !item.isDirectory())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, '/'))
    .sort();
}

export function filesIn(folder: string): SiteFile[] {
  return pathsIn(folder).map((path) => siteFile(path, readFileSync(join(folder, path))));
}

/** The path under which a host serves a file: a page goes by its folder. */
export function servedAs(path: string): string {
  return path.replace(/(^|\/)index\.html$/, '$1');
}
