import type { FieldPath, Problem } from '../../../core/diagnostic.ts';
import type { EntryFields } from '../../../core/entry-fields.ts';
import { effectiveOf, type Figure } from '../../../core/figure.ts';
import type { Context, Reference } from '../../../core/system.ts';
import type { Library, Price } from '../engine/price.ts';
import type { StoredSpell } from '../notation/stored-spell.ts';

export function libraryOf({ tables, find }: Context): Library {
  return {
    tables,
    spell: (link) => {
      const found = find(link);
      return found && { name: found.name, difficulty: effectiveOf(found.checks, 'difficulty') };
    },
  };
}

export function spellReference(stored: StoredSpell | undefined, path: FieldPath): Reference[] {
  return typeof stored === 'string' ? [{ link: stored, path }] : [];
}

export function difficultyFigure({ missing, ...derivation }: Price, printed: number | null = null): Figure {
  return { field: 'difficulty', label: 'Difficulty', printed, path: ['difficulty'], derivation, missing };
}

/** Nobody can act on advice about the rulebook's own entries, so it shows on their pages and is no warning. */
export function forSource({ source }: EntryFields, problems: Problem[]): Problem[] {
  if (source !== 'rulebook') return problems;
  return problems.map((problem) =>
    problem.severity === 'warning' ? { ...problem, severity: 'notice' } : problem,
  );
}
