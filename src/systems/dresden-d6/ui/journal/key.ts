/** Apart from the store, so that a page can look at the journal without loading it. */
export const JOURNAL_NAME = 'dresden-d6/journal';

export const JOURNAL_VERSION = 1;
