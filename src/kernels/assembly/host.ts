// What the kernels import.

/** Asks for worker threads. They join in whenever they are ready, or never. */
export declare function startWorkers(): void;

/** Runs a tile of the current job in the linked module whose job it is. Only workers call this. */
export declare function runLinkedTile(module: i32, tile: i32): void;

/** Throws, to give up on a job whose tile has not come back. */
export declare function abandon(): void;
