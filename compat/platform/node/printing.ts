import { createRequire } from "node:module";
import type { Font } from "fontkit";
import type { Pdf, Printing } from "../browser/printing.ts";

/** Where Linux, macOS and Windows keep fonts, for everyone and for one user. */
function fontFolders(): string[] {
  const home = process.getBuiltinModule("node:os").homedir();
  const { WINDIR, LOCALAPPDATA, XDG_DATA_HOME = `${home}/.local/share`, XDG_DATA_DIRS = "" } = process.env;
  if (process.platform === "win32") return [`${WINDIR}/Fonts`, `${LOCALAPPDATA}/Microsoft/Windows/Fonts`];
  if (process.platform === "darwin") return ["/System", "", home].map((root) => `${root}/Library/Fonts`);
  const roots = new Set(["/usr/share", "/usr/local/share", XDG_DATA_HOME, ...XDG_DATA_DIRS.split(":")]);
  return [...[...roots].filter(Boolean).map((root) => `${root}/fonts`), `${home}/.fonts`];
}

function fontFilesIn(folder: string): string[] {
  try {
    const names = process
      .getBuiltinModule("node:fs")
      .readdirSync(folder, { recursive: true, encoding: "utf8" });
    return names
      .filter((name) => /\.[ot]t[fc]$/i.test(name))
      .map((name) => `${folder}/${name}`)
      .sort();
  } catch {
    return [];
  }
}

function openFonts(path: string): Font[] {
  const { openSync }: typeof import("fontkit") = createRequire(import.meta.url)("fontkit");
  try {
    const file = openSync(path);
    return "fonts" in file ? file.fonts : [file];
  } catch {
    return [];
  }
}

/** It is native code, so no bundle can carry it. */
function resvg(): typeof import("@resvg/resvg-js") {
  try {
    return createRequire(import.meta.url)("@resvg/resvg-js");
  } catch (cause) {
    throw new Error(
      "pixels are drawn by @resvg/resvg-js, which cannot be loaded. Install it beside this program, or save as PDF or SVG.",
      { cause },
    );
  }
}

function rasterize(svg: string): Uint8Array {
  const { Resvg } = resvg();
  return new Resvg(svg, { font: { loadSystemFonts: false } }).render().pixels;
}

function newPdf(options: Pdf["options"]): Pdf {
  const Document: Pdf = createRequire(import.meta.url)("pdfkit");
  return new Document(options);
}

export function printing(): Printing | undefined {
  return { fontFiles: () => fontFolders().flatMap(fontFilesIn), openFonts, rasterize, newPdf };
}
