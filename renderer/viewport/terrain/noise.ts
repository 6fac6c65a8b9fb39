import { DataTexture, LinearFilter, LinearMipmapNearestFilter, RepeatWrapping } from 'three';
import { noiseBytes } from './noise-bytes';

let shared: Uint8Array | undefined;

export function noiseTexture(): DataTexture {
  shared ??= noiseBytes();
  const side = Math.sqrt(shared.length / 4);
  const texture = new DataTexture(shared, side, side);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapNearestFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}
