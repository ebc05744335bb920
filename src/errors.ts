/** A job that cannot be done with the data that it was given. The message names the cause, and the caller adds its own name. */
export class DataError extends Error {
  override name: string = "DataError";
}

/** The job is well posed, but doubles cannot give its answer. */
export class RoundingError extends DataError {}
