/** The content is checked and indexed on a thread of its own, while Astro starts and builds. */
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { wrap, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { Settings } from '../settings.ts';
import type { Jobs } from './worker.ts';

export interface ContentThread {
  /** Jobs run in the order in which they are asked for. */
  ask<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result>;
  /** Frees its memory. */
  stop(): void;
}

/** The check begins at once. */
export function contentThread(settings: Settings): ContentThread {
  const worker = new Worker(new URL(`worker${extname(import.meta.url)}`, import.meta.url), { workerData: settings });
  const jobs = wrap<Jobs>(nodeEndpoint(worker));
  let waiting = 0;
  worker.unref();

  return {
    // Only a job that is waited for keeps the process alive.
    async ask(job) {
      if (waiting++ === 0) worker.ref();
      try {
        return await job(jobs);
      } finally {
        if (--waiting === 0) worker.unref();
      }
    },
    stop: () => void worker.terminate(),
  };
}
