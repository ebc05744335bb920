/** An image's samples, row by row from the top left, with the channels of each pixel side by side. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  /** Grey; grey and alpha; red, green and blue; or those and alpha. Alpha is not premultiplied. */
  readonly channels: 1 | 2 | 3 | 4;
  readonly data: Uint8Array | Uint16Array;
  /** Up to 256 colours, each as red, green and blue. The one channel then counts them from 0. */
  readonly palette?: Uint8Array;
  /** Pixels to the inch. */
  readonly dpi?: number;
}

export function pixelsPerMetre(dpi: number): number {
  return Math.round(dpi / 0.0254);
}

/** The samples as bytes, the high one first where there are two. */
export function bigEndianSamples({ data }: Raster): Uint8Array {
  if (data instanceof Uint8Array) return data;
  const bytes = new DataView(new ArrayBuffer(data.byteLength));
  for (let i = 0; i < data.length; i++) bytes.setUint16(2 * i, data[i]);
  return new Uint8Array(bytes.buffer);
}

/** Red, green and blue of 8 bits at every `stride` bytes, for a format that has nothing else. Alpha is left out. */
export function toRgb({ channels, data, palette }: Raster, stride: 3 | 4): Uint8Array {
  const count = data.length / channels;
  const rgb = new Uint8Array(stride * count);
  const shift = data instanceof Uint16Array ? 8 : 0;
  const step = channels < 3 ? 0 : 1;
  for (let i = 0; i < count; i++) {
    for (let c = 0; c < 3; c++) {
      rgb[stride * i + c] = palette ? palette[3 * data[i] + c] : data[channels * i + step * c] >> shift;
    }
  }
  return rgb;
}
