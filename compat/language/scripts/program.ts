import { isStartedWith } from "#platform/program";

/**
 * Whether the module with this `import.meta.url` is being run as the program, and not imported.
 * @helper
 */
export function isMain(url: string): boolean {
  return isStartedWith(url);
}
