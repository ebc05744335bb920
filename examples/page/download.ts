import { create } from "./dom.ts";

/** A figure's PNG has 300 pixels to the inch, where the screen has 96. */
const PNG_ZOOM: number = 300 / 96;
/** A browser reads a download's address some time after the click. */
const ADDRESS_MILLISECONDS: number = 60_000;

export function download(path: string, content: Blob | Uint8Array | string): void {
  const part = content instanceof Uint8Array ? new Uint8Array(content) : content;
  const href = URL.createObjectURL(new Blob([part], { type: "application/octet-stream" }));
  create("a", { href, download: path.replace(/.*\//, "") }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_MILLISECONDS);
}

export function downloadButton(label: string, name: string, onclick: () => void): HTMLButtonElement {
  return create("button", { className: "quiet", ariaLabel: `Download ${name}`, onclick }, label);
}

export async function pngOf(image: HTMLImageElement): Promise<Blob> {
  await image.decode();
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) =>
    Math.round(PNG_ZOOM * side),
  );
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob();
}
