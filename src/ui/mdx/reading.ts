import type { AstroGlobal } from 'astro';
import { resultKey, type Result } from '../../core/compendium.ts';

type Reading = NonNullable<App.Locals['reading']>;

/** The system and body that a component stands in. */
export function readingOf({ locals }: Pick<AstroGlobal, 'locals'>): Reading {
  if (!locals.reading) throw new Error('This component stands only in MDX content.');
  return locals.reading;
}

/** What the engine gave for a component when the content was checked. */
export function resultOf(astro: Pick<AstroGlobal, 'locals' | 'props'>): Result | undefined {
  return readingOf(astro).body.results[resultKey(astro.props)];
}
