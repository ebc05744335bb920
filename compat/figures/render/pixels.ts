/** Pictures made of pixels. A pixel is 0xAARRGGBB. */
import type { Canvas } from "./canvas.ts";
import type { Box } from "./drawing.ts";

/** A colour 0xRRGGBB as a pixel. A negative one, which is no colour, is transparent. */
export function toPixel(color: number, opacity: number = 1): number {
  return color < 0 ? 0 : color | (Math.round(255 * opacity) << 24);
}

/** Stretches pixels, which come column by column from the top left, over a box. */
export function drawPixels(canvas: Canvas, box: Box, pixels: Int32Array, height: number): void {
  const width = pixels.length / height;
  const data = new Uint8Array(4 * pixels.length);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const pixel = pixels[y + x * height];
      data[at++] = pixel >> 16;
      data[at++] = pixel >> 8;
      data[at++] = pixel;
      data[at++] = pixel >> 24;
    }
  }
  canvas.add({ kind: "image", box, raster: { width, height, channels: 4, data } });
}
