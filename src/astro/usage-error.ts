/** A wrong call, such as a folder that is not there. It is told in one sentence, with exit code 2. */
export class UsageError extends Error {}
