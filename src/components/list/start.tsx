import { hydrate } from 'preact';
import { LiveList } from './live-list.tsx';
import type { ListData } from './list-data.ts';

const holder = document.querySelector<HTMLElement>('[data-list]');
if (holder) hydrate(<LiveList data={JSON.parse(holder.dataset.list ?? '') as ListData} />, holder);
