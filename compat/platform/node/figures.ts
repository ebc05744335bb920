import { createRequire } from "node:module";

const PROBE: string =
  '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><text y="9">A</text></svg>';

let hasFont: boolean | undefined;

/** The running script's name, without its folder and extension. */
export function scriptName(): string | undefined {
  return process.getBuiltinModule("node:path").parse(process.argv[1] ?? "radbas").name;
}

export function onExit(action: () => void): void {
  process.once("exit", action);
}

/** An SVG image as PNG; `undefined` if there is no font, as resvg would then leave out all text. */
function rasterize(svg: string, zoom: number): Uint8Array | undefined {
  const { Resvg }: typeof import("@resvg/resvg-js") = createRequire(import.meta.url)("@resvg/resvg-js");
  hasFont ??= new Resvg(PROBE).innerBBox() !== undefined;
  return hasFont ? new Resvg(svg, { fitTo: { mode: "zoom", value: zoom } }).render().asPng() : undefined;
}

export type Rasterize = typeof rasterize;

export function rasterizer(): Rasterize | undefined {
  return rasterize;
}
