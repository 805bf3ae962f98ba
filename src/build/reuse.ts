import { hash } from 'node:crypto';
import { lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dependencyVersions, INSTALLATION, SITE_SOURCE_FOLDERS } from './installation.ts';
import type { Settings } from './settings.ts';
import { filesIn, type SiteFile } from './site-files.ts';

/** By the key of all that they were made from: published files, each with its time of last change. */
type Made = Record<string, (SiteFile & { changed?: number })[]>;

function readRecord(path: string, generator: string): Made {
  try {
    const record = JSON.parse(readFileSync(path, 'utf8')) as { generator: string; made: Made };
    return record.generator === generator ? record.made : {};
  } catch {
    return {};
  }
}

/** Lets a build leave in place the files that the last build into the same folder made from the same things. */
export class Reuse {
  readonly #out: string;
  readonly #record: string;
  readonly #generator: string;
  readonly #before: Made;
  readonly #kept: Made = {};
  readonly #keys = new Map<string, string>();
  #files: readonly SiteFile[] = [];

  constructor({ cwd, site }: Settings, out: string) {
    const source = SITE_SOURCE_FOLDERS.map((name) => filesIn(join(INSTALLATION, name)));
    this.#out = out;
    this.#record = join(cwd, '.astro/published', `${hash('sha1', out)}.json`);
    this.#generator = hash('sha1', JSON.stringify([process.version, dependencyVersions(), source, site]));
    this.#before = readRecord(this.#record, this.#generator);
  }

  #changed(path: string): number | undefined {
    try {
      return lstatSync(`${this.#out}/${path}`).ctimeMs;
    } catch {
      return undefined;
    }
  }

  #isUntouched(files: Made[string]): boolean {
    return files.every(({ path, changed }) => changed !== undefined && this.#changed(path) === changed);
  }

  /** Keeps the files that were made under this key, if all are as they were left. Says whether it did. */
  keep(key: string): boolean {
    const files = this.#before[key];
    if (!files || !this.#isUntouched(files)) return false;
    this.#kept[key] = files;
    return true;
  }

  /** Notes the key under which a file is made anew. */
  note(path: string, key: string): void {
    this.#keys.set(path, key);
  }

  get kept(): SiteFile[] {
    return Object.values(this.#kept).flat();
  }

  /** Whether nothing has touched the kept files since they were kept. */
  get isSound(): boolean {
    return Object.values(this.#kept).every((files) => this.#isUntouched(files));
  }

  /** All the site's files, given those that this build wrote. */
  with(written: readonly SiteFile[]): SiteFile[] {
    this.#files = written;
    return [...written, ...this.kept];
  }

  /** Writes the record for the next build. The site must be in its place by now. */
  save(): void {
    const made: Made = { ...this.#kept };
    for (const file of this.#files) {
      const key = this.#keys.get(file.path);
      if (key) (made[key] ??= []).push({ ...file, changed: this.#changed(file.path) });
    }
    mkdirSync(dirname(this.#record), { recursive: true });
    writeFileSync(this.#record, JSON.stringify({ generator: this.#generator, made }));
  }
}
