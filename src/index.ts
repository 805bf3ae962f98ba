export type { System } from './core/system.ts';
