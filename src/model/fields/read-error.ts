/** Thrown by a parser of typed text (a dice code, a duration). Its message is shown to the author. */
export class ReadError extends Error {
  readonly hint: string | undefined;
  readonly code: string;

  constructor(message: string, hint?: string, code: string = 'invalid-value') {
    super(message);
    this.hint = hint;
    this.code = code;
  }
}

/** For a value with a part that no rule reads, such as "area 4 (metres)". */
export function partlyRead(message: string, hint: string): ReadError {
  return new ReadError(message, hint, 'partly-read');
}

/** For a value that could mean two things. The hint says how to write each. */
export function ambiguous(message: string, hint: string): ReadError {
  return new ReadError(message, hint, 'ambiguous-value');
}

/** What `read` gives, or the `ReadError` that it throws. Any other error is a bug, and is passed on. */
export function tryRead<Value>(read: () => Value): Value | ReadError {
  try {
    return read();
  } catch (error) {
    if (error instanceof ReadError) return error;
    throw error;
  }
}

/** What `work` gives, or nothing if it throws, as an engine does for a chart's row that is not there. */
export function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Thrown where the rules do not allow an action in play. Its message is for the player, and nothing has changed. */
export class Refusal extends ReadError {
  /** A link by id to the rule. */
  readonly rule: string | undefined;
  readonly ruling: string | undefined;

  constructor(message: string, rule?: string, ruling?: string) {
    super(message);
    this.rule = rule;
    this.ruling = ruling;
  }
}

/** A wrong call, such as a folder that is not there. It is told in one sentence, with exit code 2. */
export class UsageError extends Error {}
