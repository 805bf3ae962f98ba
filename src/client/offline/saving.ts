import { cacheName, type OfflineSize, type SavingNews } from '../../model/site/offline.ts';
import { fetchJson } from '../fetch-json.ts';
import { path, site } from '../site.ts';
import { askToPersist } from '../storage/keys.ts';

function element<Type extends HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

const status = element('offline-status');
const progress = element<HTMLProgressElement>('offline-progress');
const saveButton = element<HTMLButtonElement>('offline-save');
const removeButton = element<HTMLButtonElement>('offline-remove');

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

function show(state: 'unsaved' | 'saving' | 'saved', message: string): void {
  status.textContent = message;
  progress.hidden = state !== 'saving';
  saveButton.disabled = state !== 'unsaved';
  removeButton.disabled = state !== 'saved';
}

async function registered(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration(site.base);
  return registration && new URL(registration.scope).pathname === site.base ? registration : undefined;
}

async function filesKept(): Promise<number> {
  return (await (await caches.open(cacheName(site.base))).keys()).length;
}

async function showState(): Promise<void> {
  const { files, bytes } = await fetchJson<OfflineSize>('offline.json');
  const size = `${megabytes(bytes)} in ${files} files`;
  if ((await registered())?.active && (await filesKept()) >= files)
    show('saved', `Saved: ${size}. Every page, search and tool works without a network.`);
  else show('unsaved', `Saving takes ${size} on this device.`);
}

function showFailure(reason?: string): void {
  const cause =
    reason === 'QuotaExceededError' ? 'this device has no room for it' : 'a file could not be fetched';
  show('unsaved', `The site was not saved: ${cause}. Try again, and it goes on from where it stopped.`);
}

async function save(): Promise<void> {
  show('saving', 'Saving…');
  const registration = await navigator.serviceWorker.register(path('sw.js'), {
    scope: site.base,
    updateViaCache: 'none',
  });
  askToPersist();
  const worker = registration.installing ?? registration.waiting;
  // A worker that was removed while it served this page comes back as it was, and installs nothing.
  if (!worker) return registration.active?.postMessage('save');
  worker.addEventListener('statechange', () => {
    if (worker.state === 'activated') void showState();
    else if (worker.state === 'redundant' && !progress.hidden) showFailure();
  });
}

async function remove(): Promise<void> {
  await (await registered())?.unregister();
  await caches.delete(cacheName(site.base));
  show('unsaved', 'The saved copy is removed. What you keep in the tools is untouched.');
}

if (import.meta.env.DEV) status.textContent = 'Only a built site can be saved, not the development server.';
else if (!('serviceWorker' in navigator))
  status.textContent = 'This browser cannot save a site, or the page was not opened over HTTPS.';
else {
  navigator.serviceWorker.addEventListener('message', ({ data }: MessageEvent<SavingNews>) => {
    if (progress.hidden) return;
    if (data.type === 'saved') return void showState();
    if (data.type === 'failed') return showFailure(data.reason);
    Object.assign(progress, { max: data.total, value: data.bytes });
    status.textContent = `Saving: ${megabytes(data.bytes)} of ${megabytes(data.total)}.`;
  });
  saveButton.addEventListener('click', () => void save().catch(() => showFailure()));
  removeButton.addEventListener('click', () => void remove());
  showState().catch(
    () => (status.textContent = 'The site cannot be reached, so it cannot be saved just now.'),
  );
}
