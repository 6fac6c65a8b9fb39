import { DataTexture } from 'three';
import type { Entry } from '../../../engine/mod/content';
import { bytesOf, mixRgb, type Rgb, rgbOf } from '../color';

const SHALLOWS = rgbOf('#a6d6c6');
const SUN_DRIED = rgbOf('#e2d49a');

export interface Look {
  color: Rgb;
  patches: Rgb;
  grain: number;
  surface: 'land' | 'glow' | 'water';
}

export function lookOf(terrain: Entry<'terrains'>): Look {
  const { color, patches, grain, glow } = terrain.look;
  const isWater = terrain.class === 'water' || terrain.tags.includes('water');
  const main = rgbOf(color);
  const derived = isWater ? mixRgb(main, SHALLOWS, 0.6) : mixRgb(main, SUN_DRIED, 0.14);
  const surface = isWater ? 'water' : glow ? 'glow' : 'land';
  return { color: main, patches: patches ? rgbOf(patches) : derived, grain, surface };
}

/** A column for each terrain: its colour and surface above, its patches and grain below. */
export function looksTexture(looks: Look[]): DataTexture {
  const bytes = new Uint8Array(256 * 2 * 4);
  looks.forEach(({ color, patches, grain, surface }, terrain) => {
    bytes.set([...bytesOf(color), { land: 0, glow: 128, water: 255 }[surface]], terrain * 4);
    bytes.set([...bytesOf(patches), grain * 255], (256 + terrain) * 4);
  });
  const texture = new DataTexture(bytes, 256, 2);
  texture.needsUpdate = true;
  return texture;
}
