export function hostSystem(): { platform: string; architecture: string } {
  return { platform: "browser", architecture: "wasm" };
}

export function processorSeconds(): number {
  return performance.now() / 1000;
}

/** A browser has no standard input. */
export function readLine(): string | undefined {
  return undefined;
}
