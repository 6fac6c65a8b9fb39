/** A pyramid, 10 units wide and high, in the two halves of a glTF file. `changes` replaces top-level keys. */
export function pyramid(changes: object = {}) {
  const corners = new Float32Array([-5, 0, 5, 5, 0, 5, 5, 0, -5, -5, 0, -5, 0, 10, 0]);
  const order = new Uint16Array([0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4]);
  const binary = Buffer.concat([corners, order].map(({ buffer }) => new Uint8Array(buffer)));
  const json = {
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ children: [1], translation: [0, 2, 0] }, { mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 0 }, indices: 1, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorFactor: [1, 0, 1, 1] } }],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 5, type: 'VEC3' },
      { bufferView: 1, componentType: 5123, count: 12, type: 'SCALAR' },
    ],
    bufferViews: [
      { buffer: 0, byteLength: corners.byteLength },
      { buffer: 0, byteOffset: corners.byteLength, byteLength: order.byteLength },
    ],
    buffers: [{ byteLength: binary.length }],
    ...changes,
  };
  return { json, binary };
}

export const dataUri = (bytes: Uint8Array): string =>
  `data:application/octet-stream;base64,${Buffer.from(bytes).toString('base64')}`;

export function asGlb({ json, binary } = pyramid()): Uint8Array {
  const written = JSON.stringify(json);
  const text = Buffer.from(written.padEnd(Math.ceil(written.length / 4) * 4));
  const words = (...values: number[]) => new Uint8Array(new Uint32Array(values).buffer);
  const header = words(0x46546c67, 2, 28 + text.length + binary.length, text.length, 0x4e4f534a);
  return new Uint8Array(Buffer.concat([header, text, words(binary.length, 0x004e4942), binary]));
}
