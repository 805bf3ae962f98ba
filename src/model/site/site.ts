import { isExternal, targetOf, urlOf } from '../links.ts';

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
  /** It is the game master's copy, which holds the secrets. */
  gm?: boolean;
}

/** The URL of a link by id, as written within `system`. A web address or a `#heading` stands as it is. */
export function hrefOf(
  link: string,
  system: string,
  { base, systems }: Pick<Site, 'base' | 'systems'>,
): string {
  return isExternal(link) || link.startsWith('#') ? link : urlOf(targetOf(link, system, systems), base);
}

function repositoryUrl({ repository, branch }: Site, action: string, path: string): string | undefined {
  const encoded = `${branch}/${path}`.split('/').map(encodeURIComponent).join('/');
  return repository && `${repository}/${action}/${encoded}`;
}

/** GitHub's editor for a file, by its path in the repository. */
export function editUrl(site: Site, path: string): string | undefined {
  return repositoryUrl(site, 'edit', path);
}

/** GitHub refuses an address of about 8,000 characters, and its sign-in page has to carry ours. */
const LONGEST_URL = 4000;

/** GitHub's page for a new file. `filled` is false where the text is too long for an address. */
export function newFileUrl(
  site: Site,
  path: string,
  text: string,
): { url: string; filled: boolean } | undefined {
  const page = repositoryUrl(site, 'new', '');
  if (!page) return undefined;
  const named = `${page.slice(0, -1)}?filename=${encodeURIComponent(path)}`;
  // Half of a surrogate pair would make the encoding throw.
  const url = `${named}&value=${encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\uFFFD'))}`;
  return url.length <= LONGEST_URL ? { url, filled: true } : { url: named, filled: false };
}
