import { spellcraft } from './src/astro/integration.ts';
import { settingsFor } from './src/astro/settings.ts';

export default { integrations: [spellcraft(settingsFor())] };
