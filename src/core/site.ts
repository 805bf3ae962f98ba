/** What pages and tools know of the site that they are part of. */
export interface Site {
  title: string;
  /** `https://example.org`, where the site's address is known. */
  origin?: string;
  /** Starts and ends with a slash. */
  base: string;
  /** `https://github.com/owner/name`. */
  repository?: string;
  branch: string;
  /** The ids of the systems that it includes. */
  systems: string[];
}
