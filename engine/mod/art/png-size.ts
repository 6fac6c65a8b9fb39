/** The signature, and the start of the chunk that gives the size. */
const PNG_START = [137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13, 73, 72, 68, 82];

/** From the header, so that a huge picture is refused before it is unpacked. Undefined for what is no PNG. */
export function pngSize(bytes: Uint8Array): { width: number; height: number } | undefined {
  if (bytes.length < PNG_START.length + 8 || PNG_START.some((byte, at) => bytes[at] !== byte))
    return undefined;
  const size = new DataView(bytes.buffer, bytes.byteOffset + PNG_START.length);
  return { width: size.getUint32(0), height: size.getUint32(4) };
}
