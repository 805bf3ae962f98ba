import type { Checked } from '../compiler/compile-site.ts';
import { asText, tally } from '../output/report.ts';
import { loadContent } from './content/load.ts';
import type { Settings } from './settings.ts';

/** One build or one development server: its settings, and its content as last checked. */
export class Session {
  readonly settings: Settings;
  #checked: Checked | undefined;

  constructor(settings: Settings) {
    this.settings = settings;
  }

  get checked(): Checked {
    this.#checked ??= loadContent(this.settings);
    return this.#checked;
  }

  /** The findings and their tally, for a terminal. */
  get report(): string {
    const { diagnostics } = this.checked;
    return `${asText(diagnostics)}\nThe content has ${tally(diagnostics)}.`.trimStart();
  }

  /** The content has changed: check it again when it is next asked for. */
  forget(): void {
    this.#checked = undefined;
  }
}
