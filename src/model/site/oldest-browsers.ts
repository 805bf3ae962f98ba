/** The build's targets, the lint rule and the tools' notice all come from this. FIRST_SCRIPT tests for it. */
export const OLDEST_BROWSERS = { safari: '16.4', chrome: '111', firefox: '115' };
