/** An error as a script's `catch` sees it. The message names the function, the cause and, if known, the fix. */
export class MatlabError extends Error {
  override readonly name: string = "MatlabError";
  /** MATLAB's `component:mnemonic` identifier, or `""`. */
  readonly identifier: string;

  constructor(message: string, identifier: string = "") {
    super(message);
    this.identifier = identifier;
  }
}

/** The message of whatever was thrown. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
