import { hydrate } from 'preact';
import { SearchPage, type SystemName } from './search-page.tsx';

const holder = document.querySelector<HTMLElement>('[data-systems]');
if (holder)
  hydrate(<SearchPage systems={JSON.parse(holder.dataset.systems ?? '') as SystemName[]} />, holder);
