import jsQR from 'jsqr';

/** The bytes of the QR code in a square RGBA picture, if it has one that can be read. */
export function decode(pixels: ArrayBuffer, size: number): Uint8Array | undefined {
  const code = jsQR(new Uint8ClampedArray(pixels), size, size, { inversionAttempts: 'dontInvert' });
  // The library sometimes finds an empty code in noise.
  return code?.binaryData.length ? Uint8Array.from(code.binaryData) : undefined;
}
