import { createHash } from 'node:crypto';

/** Runs before the first paint, so that neither the wrong theme nor a list's unfiltered rows ever flash. */
export const FIRST_SCRIPT =
  "var r=document.documentElement;r.classList.add('js');if(location.search)r.classList.add('has-query');try{r.dataset.theme=localStorage.getItem('spellcraft:theme')||''}catch(e){}";

const hash = createHash('sha256').update(FIRST_SCRIPT).digest('base64');

/** Nothing from another host, and no other inline script or style. Search runs as WebAssembly. */
export const CONTENT_SECURITY_POLICY: string = [
  "default-src 'self'",
  `script-src 'self' 'wasm-unsafe-eval' 'sha256-${hash}'`,
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');
