/** A page has no process to end. */
export function endProcess(_status: number): void {}
