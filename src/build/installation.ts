import { join } from 'node:path';
import { findPackageJSON } from 'node:module';

/** The folder that holds this package, whether its code runs from `src/` or compiled from `lib/`. */
export const INSTALLATION: string = join(findPackageJSON(import.meta.url) ?? '', '..');

export const BUILT_IN_CONTENT: string = join(INSTALLATION, 'content');
