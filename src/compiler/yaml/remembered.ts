import { readYaml, type Dialect } from './read.ts';

type Reading = ReturnType<typeof readYaml>;

/** By dialect and whole text, so none can go stale. */
let readings: Map<string, Reading> | undefined;

/** For a process that checks the same files again after each edit. */
export function rememberReadings(): void {
  readings ??= new Map();
}

export function readRemembered(text: string, dialect: Dialect): Reading {
  if (!readings) return readYaml(text, dialect);
  const key = JSON.stringify(dialect) + text;
  const reading = readings.get(key) ?? readYaml(text, dialect);
  readings.set(key, reading);
  return structuredClone(reading);
}
