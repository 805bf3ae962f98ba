import { config } from 'zod/v4/core';

// Compiling zod's schemas costs a command more time than it saves. Import this before any module that builds one.
config({ jitless: true });
