import { spellcraft } from './src/build/integration.ts';
import { Session } from './src/build/session.ts';
import { settingsFor } from './src/build/settings.ts';

export default { integrations: [spellcraft(new Session(settingsFor()))] };
