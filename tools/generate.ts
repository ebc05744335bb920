/** Writes the `*.generated.ts` modules, which are derived from the source and never committed. */
export {};
