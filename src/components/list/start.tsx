import { hydrate } from 'preact';
import { LiveList } from './live-list.tsx';
import type { Opening } from './opening.ts';

const holder = document.querySelector<HTMLElement>('[data-opening]');
if (holder) hydrate(<LiveList opening={JSON.parse(holder.dataset.opening ?? '') as Opening} />, holder);
