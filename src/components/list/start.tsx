import { hydrate } from 'preact';
import type { ListData } from './list-data.ts';
import { LiveList } from './live-list.tsx';

const holder = document.querySelector<HTMLElement>('[data-list]');
if (holder) hydrate(<LiveList data={JSON.parse(holder.dataset.list ?? '') as ListData} />, holder);
