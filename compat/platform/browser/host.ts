export function hostSystem(): { platform: string; architecture: string } {
  return { platform: "browser", architecture: "wasm" };
}

export function processorSeconds(): number {
  return performance.now() / 1000;
}

export const HOW_TO_ANSWER: string =
  "A browser has no standard input, so put the value in the script instead.";

export function readLine(): string | undefined {
  return undefined;
}
