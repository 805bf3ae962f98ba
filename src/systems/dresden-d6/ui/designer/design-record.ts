import { loadRecords } from '../../../../client/records.ts';
import { CARD_LINK } from '../../../../client/site.ts';
import { compileDesign, migratedLink, withStart, type Design } from '../../../../compiler/design.ts';
import { COMMON_SOURCES } from '../../../../compiler/entry/validate-entry.ts';
import { draftOf } from '../../../../model/design-link.ts';
import { inputsOf } from '../../../../model/links.ts';
import type { Found, Kind } from '../../../../model/system.ts';
import { recordAt, recordOf, type EntryRecord } from '../../../../output/records.ts';
import type { Ruleset } from '../../charts.ts';
import { designerOf } from '../../kinds/design.ts';
import { itemsOfPower } from '../../kinds/items-of-power.ts';
import { enchantedItems, focusItems, potions } from '../../kinds/items.ts';
import { spells } from '../../kinds/spells.ts';
import type { Pin } from '../../play/journal.ts';

const KINDS: Kind[] = [spells, focusItems, enchantedItems, potions, itemsOfPower];

/** A design that the journal keeps, as the site would publish it. */
export async function designRecord(
  { design = '', play }: Pin,
  ruleset: Ruleset,
): Promise<EntryRecord | undefined> {
  if (design.startsWith(CARD_LINK))
    return (await import('../../../../client/packs/cards.ts')).cardRecord(design);
  const kind = KINDS.find(({ id }) => id === play?.kind);
  if (!kind) return undefined;
  const lists = [spells, focusItems].map(({ id }) => loadRecords(`dresden-d6/${id}`).catch(() => []));
  const records = (await Promise.all(lists)).flat();
  const find = (link: string): Found | undefined =>
    recordAt(`dresden-d6/${link}`, records) as Found | undefined;
  const [designer, schema] = [designerOf(kind), kind.schema(ruleset)];
  const compile = (query: URLSearchParams): Design<unknown> =>
    compileDesign(designer, draftOf(query, schema), { ruleset, find });
  const query = withStart(inputsOf(design), schema, designer.start);
  const isRead = ({ errors }: Design<unknown>): boolean => Object.keys(errors).length === 0;
  let compiled = compile(query);
  if (!isRead(compiled)) compiled = compile((await migratedLink(query, schema)).query);
  // With a value left out, its figures would be wrong.
  return compiled.entry && isRead(compiled)
    ? recordOf(compiled.entry, { sources: COMMON_SOURCES }, '')
    : undefined;
}
