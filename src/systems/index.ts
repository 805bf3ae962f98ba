import type { System } from '../core/system.ts';

/** Every system, in the order that the site shows them. */
export const systems: System[] = [];
