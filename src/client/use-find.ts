import type { Context } from '../model/system.ts';
import { useRecordLists } from './use-records.ts';

/** Looks entries up in some kinds of a system. Until a list has loaded, every link into it is taken to hold. */
export function useFind(system: string, kinds: string[]): Context['find'] {
  const lists = useRecordLists(kinds.map((kind) => `${system}/${kind}`));
  return (link) => {
    const records = lists[`${system}/${link.split('/')[0]}`]?.records;
    const found = records
      ? records.find(({ id, formerIds }) => [id, ...(formerIds ?? [])].includes(`${system}/${link}`))
      : { name: link, data: { name: link } };
    return found && { ...found, checks: [] };
  };
}
