import { hash } from 'node:crypto';
import type { AstroConfig } from 'astro';
import { FIRST_SCRIPT } from '../model/site/first-script.ts';

/** Nothing from another host, and no inline script or style but those hashed. Search runs as WebAssembly. */
export const csp: AstroConfig['security']['csp'] = {
  algorithm: 'SHA-256',
  directives: [
    "default-src 'self'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ],
  scriptDirective: {
    resources: ["'self'", "'wasm-unsafe-eval'"],
    hashes: [`sha256-${hash('sha256', FIRST_SCRIPT, 'base64')}`],
  },
};
