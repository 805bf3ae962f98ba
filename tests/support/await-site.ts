// Runs before each file of browser tests, which may read the site as it loads.
import { stockSite } from './sites.ts';

await stockSite();
