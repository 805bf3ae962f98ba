import * as z from 'zod/mini';
import { linkWith } from '../model/links.ts';

/** What a tool stores of the fields that every entry has, besides its name. A copy has no source or audit. */
export const keptEntryFields = {
  summary: z.optional(z.string()),
  aliases: z.optional(z.array(z.string())),
};

const NOT_COPIED = ['audit', 'guessed', 'secret', 'hidden', 'picture'];

/** The link that opens an entry in a tool, with its fields as JSON. */
export function entryLink(tool: string, parameter: string, fields: object): string {
  const json = JSON.stringify(
    Object.fromEntries(Object.entries(fields).filter(([key]) => !NOT_COPIED.includes(key))),
  );
  return linkWith(`tools/${tool}`, new URLSearchParams({ [parameter]: json }));
}
