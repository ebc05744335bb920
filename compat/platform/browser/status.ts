/** A browser has no terminal to show it on. */
export function showStatus(_text: string): void {}
