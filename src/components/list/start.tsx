import { hydrate, render } from 'preact';
import { keepingTyped } from '../../client/early-typing.ts';
import { hasPacked } from '../../client/packs/held.ts';
import type { ListData } from './list-data.ts';
import { LiveList } from './live-list.tsx';

async function start(holder: HTMLElement): Promise<void> {
  const data = JSON.parse(holder.dataset.list ?? '') as ListData;
  if (!hasPacked(data.list)) return keepingTyped(holder, () => hydrate(<LiveList data={data} />, holder));
  // If the packs cannot be read, the site's own rows still can.
  const joined = await import('./with-packs.ts').then(({ withPacks }) => withPacks(data)).catch(() => data);
  keepingTyped(holder, () => {
    holder.replaceChildren();
    render(<LiveList data={joined} />, holder);
  });
}

const holder = document.querySelector<HTMLElement>('[data-list]');
if (holder) void start(holder);
