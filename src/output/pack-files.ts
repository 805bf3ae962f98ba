/** Making cards and packs from one another, and saying how two copies of a pack differ. */
import { PACK_FORMAT, PACK_VERSION, packPlace, type Pack } from '../compiler/pack/pack.ts';
import type { PackEntry, ReadPack } from '../compiler/pack/read-pack.ts';
import type { Source } from '../model/compendium.ts';
import { entryYaml } from './entry-yaml.ts';

export function packOf(title: string, files: Pack['files']): Pack {
  return { format: PACK_FORMAT, version: PACK_VERSION, title, files };
}

/** A pack's entries, unchecked, by id. */
export function entriesIn(files: Pack['files']): Map<string, Pick<PackEntry, 'path' | 'text'>> {
  return new Map(
    Object.entries(files).flatMap(([path, text]) => {
      const place = packPlace(path);
      return 'type' in place && place.type === 'entry' ? [[place.id, { path, text }]] : [];
    }),
  );
}

export function sourcesYaml(sources: Record<string, Source>): string {
  const fields = Object.entries(sources).map(([id, { title, credit, printed }]) => [
    id,
    { title, ...(credit && { credit }), ...(printed && { printed: 'yes' }) },
  ]);
  return entryYaml({ fields: Object.fromEntries(fields) });
}

/** The card with its entry under a numbered id, if its own is taken. */
export function withFreeId(card: Pack, isTaken: (id: string) => boolean): Pack {
  const entries = entriesIn(card.files);
  const [[id, entry] = []] = entries;
  if (!id || !entry || !isTaken(id)) return card;
  let number = 2;
  while (isTaken(`${id}-${number}`) || entries.has(`${id}-${number}`)) number++;
  const { [entry.path]: _, ...others } = card.files;
  return { ...card, files: { [`${id}-${number}.yaml`]: entry.text, ...others } };
}

/** A pack's files with a card's entry in place of any of that id. Of what it rests on, the pack's own copy stays. */
export function withCard(pack: ReadPack, card: ReadPack): Pack['files'] {
  const files = { ...pack.pack.files };
  const held = entriesIn(files);
  for (const [place, { id, path, text }] of card.entries.entries())
    if (place === 0 || !held.has(id)) files[held.get(id)?.path ?? path] = text;
  for (const [system, sources] of card.sources) {
    const own = pack.sources.get(system) ?? {};
    if (Object.keys(sources).every((id) => Object.hasOwn(own, id))) continue;
    const path = Object.keys(files).find((each) => {
      const place = packPlace(each);
      return 'id' in place && place.id === `${system}/sources`;
    });
    files[path ?? `${system}/sources.yaml`] = sourcesYaml({ ...sources, ...own });
  }
  return files;
}

export type PackChanges = Record<'added' | 'changed' | 'removed', string[]>;

/** As ids. Line ends and space at the end of a file are no change. */
export function changesBetween(before: Pack['files'], after: Pack['files']): PackChanges {
  const [was, is] = [entriesIn(before), entriesIn(after)];
  const plain = (text: string = ''): string => text.replaceAll('\r\n', '\n').trim();
  return {
    added: [...is.keys()].filter((id) => !was.has(id)),
    changed: [...is.keys()].filter(
      (id) => was.has(id) && plain(was.get(id)?.text) !== plain(is.get(id)?.text),
    ),
    removed: [...was.keys()].filter((id) => !is.has(id)),
  };
}
