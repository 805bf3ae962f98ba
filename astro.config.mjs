import { spellcraft } from './src/astro/integration.ts';
import { Session } from './src/astro/session.ts';
import { settingsFor } from './src/astro/settings.ts';

export default { integrations: [spellcraft(new Session(settingsFor()))] };
