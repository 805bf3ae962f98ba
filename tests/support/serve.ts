import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import compression from '@polka/compression';
import sirv from 'sirv';

/** An empty page in every site, from which a test can reach its storage, or set up a page before it loads. */
export const BLANK_PAGE = '/blank.html';

/** Serves a built site on loopback as a static host would: under its base, and nowhere else. */
export async function serve(folder: string, base = '/', { compresses = false, cachesAssets = false } = {}) {
  const files = sirv(folder, { dev: true });
  const notFound = async (response: ServerResponse) => {
    const page = await readFile(join(folder, '404.html')).catch(() => 'Not found');
    response.writeHead(404, { 'content-type': 'text/html' }).end(page);
  };
  const server = createServer((request, response) => {
    // A browser asks for this when a test opens a page that names no icon.
    if (request.url === '/favicon.ico') return void response.writeHead(204).end();
    if (!request.url?.startsWith(base)) return void notFound(response);
    request.url = request.url.slice(base.length - 1);
    if (request.url === BLANK_PAGE)
      return void response.writeHead(200, { 'content-type': 'text/html' }).end();
    // These files are named by their contents.
    if (cachesAssets && request.url.startsWith('/_astro/'))
      response.setHeader('Cache-Control', 'max-age=3600');
    const answer = () => files(request, response, () => notFound(response));
    if (compresses) compression({ threshold: 0 })(request, response, answer);
    else answer();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
