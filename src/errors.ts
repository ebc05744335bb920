/** A job that cannot be done with the data that it was given. The message names the cause, and the caller adds its own name. */
export class DataError extends Error {
  override name: string = "DataError";
}
