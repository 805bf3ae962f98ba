import { hash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';

export interface SiteFile {
  /** From the site's folder, with forward slashes. */
  path: string;
  /** SHA-256, in base64. */
  hash: string;
  bytes: number;
}

/** The paths of all that is not a folder within `folder`, but for what lies under the names in `apart`. */
export function pathsIn(folder: string, apart: readonly string[] = []): string[] {
  const walk = (within: string): string[] =>
    readdirSync(folder + sep + within, { withFileTypes: true }).flatMap((item) => {
      const path = within + item.name;
      if (apart.includes(path)) return [];
      return item.isDirectory() ? walk(`${path}/`) : path;
    });
  return walk('').sort();
}

export function siteFile(path: string, content: Buffer | string): SiteFile {
  return { path, hash: hash('sha256', content, 'base64'), bytes: Buffer.byteLength(content) };
}

export function filesIn(folder: string): SiteFile[] {
  return pathsIn(folder).map((path) => siteFile(path, readFileSync(join(folder, path))));
}

/** The path under which a host serves a file: a page goes by its folder. */
export function servedAs(path: string): string {
  return path.replace(/(^|\/)index\.html$/, '$1');
}
