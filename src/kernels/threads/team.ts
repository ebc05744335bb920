/** The worker threads that a platform can lend to one memory. */
export interface Team {
  /** The most threads, the caller included. */
  readonly size: number;
  /** Turns the text of the kernels' plain build into that of the build for shared memory. */
  toShared(plain: string): string;
  /** Starts the workers without waiting for them. It never throws: the caller can do all the work. */
  start(module: WebAssembly.Module, memory: WebAssembly.Memory): void;
  stop(): void;
}
