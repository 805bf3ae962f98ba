import type { Diagnostic } from '../model/diagnostic.ts';
import { FIRST_FORMAT, FORMAT_VERSION } from '../model/format.ts';
import type { System } from '../model/system.ts';
import { formatSchema } from './book-schemas.ts';
import { TOP, diagnosticAt, fault, type ContentFile } from './content-file.ts';
import { shelve, type Shelved } from './content-path.ts';
import { Draft } from './draft.ts';

export interface Filed extends Shelved {
  draft: Draft;
}

function isFormatFile({ path }: ContentFile): boolean {
  return /^format\.ya?ml$/i.test(path);
}

function readFormat(file: ContentFile): { version: number; diagnostics: Diagnostic[] } {
  const draft = new Draft(file);
  const version = draft.readAs(formatSchema)?.version ?? FIRST_FORMAT;
  if (version > FORMAT_VERSION) {
    const message = `This folder was written for format ${version}, and this release reads format ${FORMAT_VERSION}.`;
    draft.report({ ...fault('newer-format', message, 'Update spellcraft-compendium.'), path: ['version'] });
  }
  return { version, diagnostics: draft.diagnostics };
}

/** Parses the files of one content folder. `diagnostics` holds the findings on those that have no place in it. */
export function fileLayer(
  files: readonly ContentFile[],
  systems: readonly System[],
): { filed: Filed[]; diagnostics: Diagnostic[] } {
  const filed = new Map<string, Filed>();
  const stated = files.filter(isFormatFile).map(readFormat);
  const diagnostics = stated.flatMap((each) => each.diagnostics);
  const format = stated[0]?.version ?? FIRST_FORMAT;
  for (const found of files) {
    if (isFormatFile(found)) continue;
    const file = { ...found, format: found.format ?? format };
    const shelved = shelve(file, systems);
    if (!('id' in shelved)) {
      diagnostics.push(diagnosticAt(file, TOP, shelved));
      continue;
    }
    const { labels } = shelved.system.kinds.find(({ id }) => id === shelved.folder) ?? {};
    const draft = new Draft(file, shelved.isMdx, {
      exact: shelved.folder === 'tables',
      labels,
      freeKeys: shelved.folder === 'search',
    });
    const twin = filed.get(shelved.id);
    if (twin) {
      const message = `This file and ${twin.file.file} both have the id "${shelved.id}".`;
      draft.reportAt(TOP, fault('duplicate-id', message, 'Rename or delete one of them.'));
      diagnostics.push(...draft.diagnostics);
    } else filed.set(shelved.id, { ...shelved, draft });
  }
  return { filed: [...filed.values()], diagnostics };
}
