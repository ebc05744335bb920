// What the kernels import.

/** Asks for worker threads. They join in whenever they are ready, or never. */
export declare function hire(): void;

/** Throws, to give up on a job whose tile has not come back. */
export declare function abandon(): void;
