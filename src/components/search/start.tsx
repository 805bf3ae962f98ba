import { hydrate } from 'preact';
import { keepingTyped } from '../../client/early-typing.ts';
import { SearchPage, type SystemName } from './search-page.tsx';

const holder = document.querySelector<HTMLElement>('[data-systems]');
if (holder) {
  const systems = JSON.parse(holder.dataset.systems ?? '') as SystemName[];
  keepingTyped(holder, () => hydrate(<SearchPage systems={systems} />, holder));
}
