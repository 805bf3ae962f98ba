import { byPlace, checkContent, type CompiledSite } from '../../compiler/compile-site.ts';
import type { ContentFile } from '../../compiler/content-file.ts';
import { systems } from '../../systems/index.ts';
import { BUILT_IN_CONTENT } from '../installation.ts';
import type { Settings } from '../settings.ts';
import { readFolder } from './read-folder.ts';

/**
 * Reads and checks all the content. Every command and every build goes through here, so none can disagree.
 * `extra` is checked as if it lay in the added folder, in place of any file at its path.
 */
export function loadContent(settings: Settings, extra?: ContentFile): CompiledSite {
  const { cwd, content, site, spellbook, introduction } = settings;
  const skipped = systems.map(({ id }) => id).filter((id) => !site.systems.includes(id));
  const folders = [readFolder(BUILT_IN_CONTENT, 'built-in', cwd, skipped)];
  if (content) folders.push(readFolder(content, 'added', cwd, skipped));
  const files = folders.flatMap((folder) => folder.files);
  const { diagnostics, ...compiled } = checkContent(
    extra
      ? [...files.filter(({ layer, path }) => layer !== extra.layer || path !== extra.path), extra]
      : files,
    systems.filter(({ id }) => site.systems.includes(id)),
    { spellbook, introduction, gm: site.gm },
  );
  return {
    ...compiled,
    diagnostics: [...folders.flatMap((folder) => folder.diagnostics), ...diagnostics].sort(byPlace),
  };
}
