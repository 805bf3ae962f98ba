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

/** What `read` gives, or the `ReadError` that it throws. Any other error is a bug, and is passed on. */
export function tryRead<Value>(read: () => Value): Value | ReadError {
  try {
    return read();
  } catch (error) {
    if (error instanceof ReadError) return error;
    throw error;
  }
}
