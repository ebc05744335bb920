const MOST_ENTRIES: number = 256;

/**
 * Remembers what `compile` gives for recent texts: a loop uses the same few formats and patterns many times.
 * @__NO_SIDE_EFFECTS__
 */
export function memoize<Compiled>(compile: (text: string) => Compiled): (text: string) => Compiled {
  const known = new Map<string, Compiled>();
  return (text: string): Compiled => {
    let compiled = known.get(text);
    if (compiled === undefined) {
      compiled = compile(text);
      if (known.size === MOST_ENTRIES) known.clear();
      known.set(text, compiled);
    }
    return compiled;
  };
}
