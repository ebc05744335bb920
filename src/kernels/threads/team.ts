/** The worker threads that a platform can lend to one memory. */
export interface Team {
  /** The most threads, the caller included. */
  readonly size: number;
  /** Turns the text of a module of kernels into that of the same module on shared memory. */
  toShared(binary: string): string;
  /** Starts the workers without waiting for them. It never throws: the caller can do all the work. */
  start(engine: WebAssembly.Module, memory: WebAssembly.Memory): void;
  /** Hands the next linked module to the workers, whether or not they have started. */
  link(module: WebAssembly.Module): void;
  stop(): void;
  /** `target.set(source, offset)`, for long arrays of which one is in the shared memory. */
  copy(source: Float64Array, target: Float64Array, offset: number): void;
}
