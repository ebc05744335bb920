/** A page is not started with a module. */
export function isStartedWith(_url: string): boolean {
  return false;
}
