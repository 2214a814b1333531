/** What went wrong, for programs: the message says the same for people. */
export type ErrorCode = 'bad-input' | 'bad-option' | 'bad-pack' | 'bad-data' | 'too-large';

/** The one error that Lahja throws. Its message says what was expected, what came, and the remedy. */
export class LahjaError extends Error {
  override readonly name = 'LahjaError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
