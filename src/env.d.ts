/** Set by the integration, for pages and browser code alike. */
declare const SPELLCRAFT_SITE: import('./core/site.ts').Site;

declare namespace App {
  interface Locals {
    /** The MDX body being rendered, for the components in it. */
    reading?: { system: import('./ui/content.ts').SystemPages; body: import('./core/compendium.ts').Body };
  }
}
