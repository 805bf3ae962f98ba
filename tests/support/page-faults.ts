import type { BrowserContext } from 'playwright';

/** Starts a list of all that goes wrong in a context's pages. */
export function recordFaults(context: BrowserContext, origin: string) {
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(`page error: ${error.error().stack}`));
  // Chromium reports each breach of the Content Security Policy as a console error.
  context.on('console', (message) => {
    if (message.type() === 'error') faults.push(`console error: ${message.text()} ${message.location().url}`);
  });
  context.on('response', (response) => {
    if (response.status() >= 400) faults.push(`status ${response.status()}: ${response.url()}`);
  });
  context.on('requestfailed', (request) => {
    const cause = request.failure()?.errorText;
    // Leaving a page cancels whatever it was still loading.
    if (cause !== 'net::ERR_ABORTED') faults.push(`failed request: ${cause} ${request.url()}`);
  });
  context.on('request', (request) => {
    const url = new URL(request.url());
    if (url.protocol !== 'data:' && url.origin !== origin) faults.push(`request to another host: ${url}`);
  });
  return faults;
}
