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
