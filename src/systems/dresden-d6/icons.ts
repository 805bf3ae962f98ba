import type { Icon } from '../../model/system.ts';

/** One for each row of the elements chart. */
export const elementIcons: Record<string, Icon> = {
  air: { tone: 'teal', path: 'M3 9h10.5a2.75 2.75 0 1 0-2.6-3.6M3 13h15.5a3 3 0 1 1-2.8 4M5 17h5.5' },
  earth: { tone: 'amber', path: 'M2.5 19.5 9.5 6l4 7.5 2.5-3.5 5.5 9.5ZM7 11l2.5 2 1.8-3.4' },
  fire: {
    tone: 'red',
    path: 'M12 21.5c-4 0-6.5-2.7-6.5-6.2 0-2.4 1.2-4 2.5-5.5.3 1.3.9 2.2 1.8 2.7C9.6 8.5 10.8 5 13.5 2.5c.3 4.7 5 6.8 5 12.5 0 3.7-2.6 6.5-6.5 6.5Z',
  },
  water: {
    tone: 'blue',
    path: 'M12 2.5c2.5 4 6.5 8 6.5 12.5a6.5 6.5 0 0 1-13 0C5.5 10.5 9.5 6.5 12 2.5ZM6 15c2-1.5 4-1.5 6 0s4 1.5 6 0',
  },
  spirit: {
    tone: 'violet',
    path: 'M12 2.5c.8 5.7 3.8 8.7 9.5 9.5-5.7.8-8.7 3.8-9.5 9.5-.8-5.7-3.8-8.7-9.5-9.5 5.7-.8 8.7-3.8 9.5-9.5Z',
  },
  wood: { tone: 'green', path: 'M4 20 15 9M7 17C4 9 10 4 20 4c0 10-5 16-13 13Z' },
  metal: { tone: 'grey', path: 'M2.5 18 6 11h8l3 7ZM6 11l5-4.5h7.5L14 11M18.5 6.5l3 6.5-4.5 5' },
};
