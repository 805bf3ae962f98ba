import type { Icon } from '../../model/system.ts';

/** One for each topic. */
export const icons: Record<string, Icon> = {
  general: { tone: 'grey', path: 'M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14' },
  lawbreaking: { tone: 'red', path: 'M12 4v16M8 20h8M4 9l16-3M5 9l-3 6h6zM19 6l-3 6h6z' },
  evocation: { tone: 'amber', path: 'M13 3 5 14h6l-1 7 9-11h-6z' },
  thaumaturgy: { tone: 'violet', path: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18l7.8 13.5H4.2z' },
  crafting: { tone: 'green', path: 'M9 3h6M10 3v6L5 19l1 2h12l1-2-5-10V3M7 15h10' },
  'sponsored-magic': { tone: 'blue', path: 'M5 19h14l2-12-5 4-4-6-4 6-5-4z' },
  evothaum: { tone: 'teal', path: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M13 7l-4 5h6l-4 5' },
  maneuvers: { tone: 'blue', path: 'M3 8h8M3 12h17M3 16h8M15 7l5 5-5 5' },
};
