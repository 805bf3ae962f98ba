/** Set by the integration, for pages and browser code alike. */
declare const SPELLCRAFT_SITE: import('./model/site/site.ts').Site;

/** The URL of the folder in which the integration leaves the checked content for the loader. */
declare const SPELLCRAFT_COLLECTIONS: string;
