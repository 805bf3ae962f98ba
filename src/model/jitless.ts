import { config } from 'zod/v4/core';

// zod would try to compile its schemas with `new Function`, which the Content Security Policy reports,
// and which costs a command more time than it saves.
// Import this before any module that builds a schema.
config({ jitless: true });
