/** Makes the search index on a thread of its own, while Astro builds the pages. */
import { parentPort, workerData } from 'node:worker_threads';
import { indexOf, type Searched } from './search-index.ts';

parentPort?.postMessage(await indexOf(workerData as Searched));
