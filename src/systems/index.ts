import type { System } from '../model/system.ts';
import * as registry from './registry.ts';

/** Every system, in the order that the site shows them. */
export const systems: System[] = Object.values<System>(registry).sort(
  (one, other) => one.order - other.order,
);
