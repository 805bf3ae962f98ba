import { defineCollection } from 'astro:content';
import { loaderOf } from './build/collections.ts';

export const collections = {
  systems: defineCollection({ loader: loaderOf('systems') }),
  entries: defineCollection({ loader: loaderOf('entries') }),
  chapters: defineCollection({ loader: loaderOf('chapters') }),
};
