/** Moves a reader who has saved the site on to a new build: whole, and never under their hands. */

let isInUse = false;
for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => (isInUse = true), { once: true });

function offer(waiting: ServiceWorker): void {
  const takeOver = (): void => waiting.postMessage('take-over');
  if (!isInUse) return takeOver();
  if (document.querySelector('.update')) return;
  const button = Object.assign(document.createElement('button'), {
    type: 'button',
    className: 'button primary update',
  });
  button.textContent = 'A new version is ready: reload';
  button.addEventListener('click', takeOver);
  document.querySelector('main')?.append(button);
}

export async function followUpdates(): Promise<void> {
  // The old build's files are gone once the new worker takes over, so every open page must follow at once.
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  const registration = await navigator.serviceWorker.ready;
  const watch = (): void => {
    if (registration.waiting) offer(registration.waiting);
    registration.installing?.addEventListener('statechange', watch, { once: true });
  };
  registration.addEventListener('updatefound', watch);
  watch();
  // With no network there is nothing to update to.
  if (navigator.onLine) await registration.update().catch(() => undefined);
}
