import { codedSystems } from '../../src/systems/index.ts';

// A build defines this. Test files share their modules, and the first to load would fix it for all, so all get the same.
Object.assign(globalThis, {
  SPELLCRAFT_SITE: { title: 'Test', base: '/', branch: 'main', systems: codedSystems.map(({ id }) => id) },
});
