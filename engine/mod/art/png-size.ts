import { hasPngSignature } from 'fast-png';

const WIDTH_AT = 16;

/** From the header, so that a huge picture is refused before it is unpacked. Undefined for what is no PNG. */
export function pngSize(bytes: Uint8Array): { width: number; height: number } | undefined {
  if (!hasPngSignature(bytes) || bytes.length < WIDTH_AT + 8) return undefined;
  const data = new DataView(bytes.buffer, bytes.byteOffset);
  return { width: data.getUint32(WIDTH_AT), height: data.getUint32(WIDTH_AT + 4) };
}
