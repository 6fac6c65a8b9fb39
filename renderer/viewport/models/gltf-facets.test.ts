import fc from 'fast-check';
import { encode } from 'fast-png';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { InputError } from '../../../engine/map/input-error';
import { readGltf } from '../../../engine/mod/gltf/read-gltf';
import { loadContent } from '../../../engine/mod/load-content';
import { modOf } from '../../../engine/mod/testing/mod-of';
import { asGlb, dataUri, pyramid } from '../../../engine/mod/testing/small-gltf';
import { gltfFacets } from './gltf-facets';
import { libraryOf } from './library';

const png = (side: number) =>
  encode({ width: side, height: side, channels: 3, data: new Uint8Array(side * side * 3).fill(51) });

function load(data: object, assets: Record<string, Uint8Array>) {
  const mod = modOf('mine', { 'data/a.json': data });
  return loadContent([{ ...mod, files: { ...mod.files, ...assets } }]);
}
const modelOf = (part: object, bytes = asGlb()) =>
  libraryOf(
    load({ models: { spire: { parts: [{ file: 'assets/a.glb', ...part }] } } }, { 'assets/a.glb': bytes }),
  ).get('spire')!;

test('a glTF file is placed, scaled and moved like any part, and faces outwards in a mirror too', () => {
  const { facets, bounds } = modelOf({ scale: 0.1, at: [1, 0, 0], mirror: 'x', motion: { kind: 'spin' } });
  expect(facets).toHaveLength(8);
  expect(bounds.max.toArray().map((length) => length.toFixed(2))).toEqual(['1.50', '1.20', '0.50']);
  for (const { triangle, joint, color } of facets) {
    expect(triangle.getNormal(new Vector3()).y).toBeGreaterThan(0);
    expect([joint?.kind, ...color.map(Math.round)]).toEqual(['spin', 1, 0, 1]);
  }
});

test('a .gltf with its data inside, also behind a BOM, is the same as the .glb', () => {
  const { json, binary } = pyramid();
  const text = `\uFEFF${JSON.stringify({ ...json, buffers: [{ uri: dataUri(binary) }] })}`;
  expect(gltfFacets('a.gltf', new TextEncoder().encode(text))).toEqual(gltfFacets('a.glb', asGlb()));
});

test("a texture colours each triangle, and a material named player takes the owner's colour", () => {
  const textured = {
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0 }],
    images: [{ uri: dataUri(png(2)) }],
  };
  expect(gltfFacets('a', asGlb(pyramid(textured)))[0].color[1]).toBeCloseTo(0.2);
  expect(gltfFacets('a', asGlb(pyramid({ materials: [{ name: 'Player.001' }] })))[0].owned).toBe(true);
});

test.each([
  [{ buffers: [{ uri: 'mesh.bin' }] }, 'refers to "mesh.bin" outside itself'],
  [
    { images: [{ uri: 'https://example.invalid/a.png' }] },
    'refers to "https://example.invalid/a.png" outside itself',
  ],
  [{ extensionsRequired: ['KHR_draco_mesh_compression'] }, 'needs the extension KHR_draco_mesh_compression'],
  [{ nodes: [{ children: [0] }] }, 'node 0 is held twice'],
  [{ nodes: [{}] }, 'has no triangles'],
  [
    {
      nodes: [
        { children: Array.from({ length: 2501 }, (_, at) => at + 1) },
        ...Array(2501).fill({ mesh: 0 }),
      ],
    },
    'more than 10000 triangles',
  ],
  [{ extras: ' '.repeat(2 ** 23) }, 'larger than 8 MB'],
])('a mod is refused for a file that cannot be used (%#)', (changes, reason) => {
  expect(() => modelOf({}, asGlb(pyramid(changes)))).toThrow(reason);
});

test('copies count towards the limit', () => {
  const repeat = { count: 32 };
  expect(() => modelOf({ file: undefined, repeat, parts: [{ repeat, file: 'assets/a.glb' }] })).not.toThrow();
  const many = asGlb(pyramid({ nodes: [{ mesh: 0, children: [1, 2] }, { mesh: 0 }, { mesh: 0 }] }));
  expect(() => modelOf({ file: undefined, repeat, parts: [{ repeat, file: 'assets/a.glb' }] }, many)).toThrow(
    'more than 10000 triangles from glTF',
  );
});

test('a damaged file is read, or refused with a message', () => {
  const whole = asGlb();
  fc.assert(
    fc.property(fc.nat(whole.length - 1), fc.constantFrom(0, 48, 57, 255), fc.boolean(), (at, byte, cut) => {
      try {
        readGltf('a.glb', cut ? whole.slice(0, at) : whole.with(at, byte));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  [{}, 'there is no file "assets/tea.png"'],
  [{ 'assets/tea.png': asGlb() }, 'is not a PNG'],
  [{ 'assets/tea.png': png(1).with(16, 1) }, "an icon's sides are at most 1024"],
])('an icon must be a small PNG that is there (%#)', (assets, reason) => {
  expect(() =>
    load({ wares: { tea: { name: 'Tea', color: '#336633', icon: 'assets/tea.png' } } }, assets),
  ).toThrow(reason);
});
