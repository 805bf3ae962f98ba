export const SOURCES = ['invocation', 'patronage', 'prohibition', 'talisman'] as const;

export type SourceOfPower = (typeof SOURCES)[number];

/** The most that any rating or counter may reach: far past any game, and few enough dice to show. */
export const MOST = 50;

export const MOST_LEGEND = 12;

export function isSource(id: string): id is SourceOfPower {
  return SOURCES.some((source) => source === id);
}
