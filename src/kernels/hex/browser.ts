export function bytesOf(hex: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(hex.length / 2);
  for (let i = 0; i < bytes.length; i++) {
    const high = hex.charCodeAt(2 * i);
    const low = hex.charCodeAt(2 * i + 1);
    bytes[i] = 16 * (high < 97 ? high - 48 : high - 87) + (low < 97 ? low - 48 : low - 87);
  }
  return bytes;
}
