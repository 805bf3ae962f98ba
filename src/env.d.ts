/** Set by the integration, for pages and browser code alike. */
declare const SPELLCRAFT_SITE: import('./model/site/site.ts').Site;

/** The URL of the folder in which the integration leaves the checked content for the loader. */
declare const SPELLCRAFT_COLLECTIONS: string;

/** What the settings say of the site's look. Importing it applies the accent colour. */
declare module 'spellcraft:branding' {
  export const logo: import('astro').ImageMetadata | undefined;
  export const introduction: string | undefined;
}

/** Loads once the integration has checked the content. */
declare module 'spellcraft:checked';

/** The package's own declaration lacks this ending. */
declare module 'comlink/dist/esm/node-adapter.mjs' {
  export { default } from 'comlink/dist/esm/node-adapter.js';
}
