import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/** Serves a built site on loopback as a static host would: under its base, with its own 404 page. */
export async function servePreview(folder: string, base: string, port: number): Promise<Server> {
  const files = sirv(folder, { dev: true, etag: true });
  const notFound = (response: ServerResponse): void => {
    response
      .writeHead(404, { 'content-type': 'text/html; charset=utf-8' })
      .end(readFileSync(join(folder, '404.html')));
  };
  const server = createServer((request, response) => {
    const url = request.url ?? '/';
    if (url !== base && (url === '/' || `${url}/` === base))
      return void response.writeHead(302, { location: base }).end();
    if (!url.startsWith(base)) return notFound(response);
    request.url = url.slice(base.length - 1);
    files(request, response, () => notFound(response));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return server;
}
