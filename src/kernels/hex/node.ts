export function bytesOf(hex: string): Uint8Array<ArrayBuffer> {
  return Buffer.from(hex, "hex");
}
