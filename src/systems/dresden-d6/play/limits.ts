/** What a page may know of the stored journal without loading its schema. */
export const JOURNAL_NAME = 'dresden-d6/journal';
export const JOURNAL_VERSION = 2;

/** The most that a journal holds. */
export const LIMITS = {
  wizards: 30,
  entries: 500,
  logLines: 100,
  name: 200,
  notes: 5000,
  count: 9999,
  link: 60_000,
  running: 50,
  /** The rolls kept for the spell in hand. */
  castLines: 20,
  /** A larger roll is told in words, and a longer time in minutes. */
  drawnDice: 30,
  countedRounds: 10,
};
