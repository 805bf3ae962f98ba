/** Apart from the store, so that a page can ask whether there is a journal without loading it. */
export const JOURNAL_NAME = 'dresden-d6/journal';
