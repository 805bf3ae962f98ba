export const LIMITS = { wizards: 30, entries: 500, logLines: 100, name: 200, count: 9999, link: 60_000 };
