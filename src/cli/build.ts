import type { AstroIntegration } from 'astro';
import { loadContent } from '../astro/content/load.ts';
import { checkPictures } from '../astro/content/picture-files.ts';
import { shownPath } from '../astro/content/read-folder.ts';
import { defaultOut, outFolder, publish } from '../astro/publishing/publish.ts';
import { settingsFor, type Overrides } from '../astro/settings.ts';
import { hasErrors } from '../model/diagnostic.ts';
import { counted } from '../model/text/wording.ts';
import { say, showDiagnostics, fail } from './terminal.ts';

const PROGRESS_MILLISECONDS = 3000;

/** Says every few seconds how many pages are written. */
const progress: AstroIntegration = {
  name: 'spellcraft-progress',
  hooks: {
    'astro:build:start': ({ setPrerenderer }) =>
      setPrerenderer((pages) => {
        let [written, total, lastSaid] = [0, 0, 0];
        return {
          ...pages,
          async getStaticPaths() {
            const found = await pages.getStaticPaths();
            total = (Array.isArray(found) ? found : found.paths).length;
            return found;
          },
          render(request, options) {
            written++;
            if (performance.now() - lastSaid > PROGRESS_MILLISECONDS) {
              say(`Writing page ${written} of ${total}…`);
              lastSaid = performance.now();
            }
            return pages.render(request, options);
          },
        };
      }),
  },
};

export async function build({ out: given, ...overrides }: Overrides & { out?: string }): Promise<void> {
  const named = given ?? defaultOut(overrides.gm);
  const settings = settingsFor(overrides);
  const out = outFolder(named, settings);
  say('Checking the content…');
  const checked = loadContent(settings);
  await checkPictures(checked, settings.cwd);
  showDiagnostics(checked.diagnostics);
  if (hasErrors(checked.diagnostics)) return fail('Nothing was built.');
  const { entries, chapters } = checked.compendium;
  say(`Building ${counted(entries.length, 'entry', 'entries')} and ${counted(chapters.length, 'chapter')}…`);
  // Astro takes a second to load, which the other commands should not pay.
  const { stage } = await import('../astro/stage.ts');
  const astro = await import('astro');
  const config = stage('build', settings, checked);
  await astro.build({ ...config, integrations: [config.integrations, progress].flat(), logLevel: 'warn' });
  publish(config.outDir, outFolder(out, settings));
  say(`The site is in ${shownPath(out, settings.cwd)}.`);
  if (settings.site.gm) say('It holds the secrets: do not publish it where players can read it.');
}
