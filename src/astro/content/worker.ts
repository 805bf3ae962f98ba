/** The thread that holds the checked content. See `thread.ts`. */
import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { rememberReadings } from '../../compiler/yaml/remembered.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import { systems } from '../../systems/index.ts';
import { searchFilesOf, type SearchFiles } from '../search-index.ts';
import type { Settings } from '../settings.ts';
import { writeCollections, type Folders } from './collection-files.ts';
import { writeEditorSchemas } from './editor-schemas.ts';
import { loadContent } from './load.ts';

export interface Outcome {
  diagnostics: Diagnostic[];
  entries: number;
  chapters: number;
  /** The ids that only redirect. */
  formerIds: string[];
}

const settings = workerData as Settings;
let checked = loadContent(settings);
let index: { of: typeof checked; files: Promise<SearchFiles> } | undefined;

const jobs = {
  outcome(): Outcome {
    const { entries, chapters } = checked.compendium;
    const formerIds = [...entries, ...chapters].flatMap((page) => page.formerIds ?? []);
    return { diagnostics: checked.diagnostics, entries: entries.length, chapters: chapters.length, formerIds };
  },
  checkAgain(): void {
    rememberReadings();
    checked = loadContent(settings);
  },
  writeCollections: (folders: Folders): void => writeCollections(checked, folders),
  writeEditorSchemas: (): void => writeEditorSchemas(settings.cwd, checked.compendium.books),
  searchFiles(): Promise<SearchFiles> {
    if (index?.of !== checked) {
      const { compendium } = checked;
      // Pagefind has one process, which each indexing ends: they must take turns.
      const turn = Promise.allSettled([index?.files]);
      index = { of: checked, files: turn.then(() => searchFilesOf(compendium, systems)) };
    }
    return index.files;
  },
  async searchFile(path: string): Promise<{ bytes?: Uint8Array | string }> {
    return { bytes: (await jobs.searchFiles()).get(path) };
  },
};

export type Jobs = typeof jobs;

if (parentPort) expose(jobs, nodeEndpoint(parentPort));
