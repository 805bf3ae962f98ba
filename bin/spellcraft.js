#!/usr/bin/env node
import { requireCurrentNode } from './current-node.js';

await requireCurrentNode();
process.env.ASTRO_TELEMETRY_DISABLED = '1';

// Node runs no TypeScript under node_modules. A checkout runs its source, which is never out of date.
const main = import.meta.url.includes('/node_modules/') ? '../lib/cli/main.js' : '../src/cli/main.ts';
await import(main);
