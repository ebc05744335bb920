import type { Struct } from "../values/struct.ts";
import { fitsWildcard } from "../wildcards.ts";

/** What a call of `clear` or `clearvars` removes. */
export interface Clearing {
  selects(name: string): boolean;
  /** Whether it selects every name. */
  everything: boolean;
  /** Whether the global variables that it selects lose their values too. */
  globals: boolean;
  onlyGlobals: boolean;
}

/** Reads the arguments of `clear` or `clearvars`. An option that is not implemented gives `undefined`. */
export function readClearing(command: string, args: readonly string[]): Clearing | undefined {
  const keyword = args[0]?.replace(/^-/, "") ?? "";
  const isKeyword =
    command === "clear" ? /^(?:all|classes|global|variables)$/.test(keyword) : args[0] === "-global";
  const words = args.slice(isKeyword ? 1 : 0);
  const except =
    command === "clearvars" && words.includes("-except") ? words.indexOf("-except") : words.length;
  const [named, spared] = [words.slice(0, except), words.slice(except + 1)];
  if ([...named, ...spared].some((word) => word.startsWith("-"))) return undefined;
  const all = named.length === 0 || (isKeyword && keyword === "all");
  const onlyGlobals = isKeyword && keyword === "global";
  return {
    selects: (name) =>
      (all || named.some((pattern) => fitsWildcard(name, pattern))) &&
      !spared.some((pattern) => fitsWildcard(name, pattern)),
    everything: all && spared.length === 0 && !onlyGlobals,
    globals: isKeyword && keyword !== "variables",
    onlyGlobals,
  };
}

/**
 * The variables that are left after `clear` or `clearvars` with these arguments.
 * @helper
 */
export function withoutCleared(variables: Struct | undefined, command: string, ...args: string[]): Struct {
  const clearing = readClearing(command, args);
  return Object.fromEntries(
    Object.entries(variables ?? {}).filter(([name]) => clearing?.onlyGlobals || !clearing?.selects(name)),
  );
}
