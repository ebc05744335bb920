/** A page is no script, so its figures are not written. */
export function scriptName(): string | undefined {
  return undefined;
}

export function onExit(_action: () => void): void {}

/** A browser turns SVG into pixels only asynchronously, which a script cannot wait for. */
export function rasterizer(): undefined {
  return undefined;
}
