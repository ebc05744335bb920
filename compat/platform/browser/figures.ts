import { MatlabError } from "../../language/errors.ts";

/** A page is no script, so its figures are not written. */
export function scriptName(): string | undefined {
  return undefined;
}

export function onExit(_action: () => void): void {}

export function rasterize(_svg: string, _zoom: number): Uint8Array | undefined {
  throw new MatlabError("A PNG cannot be written in a browser. Use toSvg.", "radbas:noFiles");
}
