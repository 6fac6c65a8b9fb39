import { CanvasTexture, type Texture } from 'three';
import type { Glyph } from '../viewport-types';

export const ATLAS_COLUMNS = 17;
const CELL = 64;
const NUMBERS = 256;
const BAR_STEPS = 10;

// Red takes a sprite's colour, green is white, and the rest is a dark outline.
const TINTED = '#f00';
const LIGHT = '#0f0';
const DARK = '#000';

/** SVG paths in a square of 64. Sizes differ in shape too, so that colour is never the only clue. */
export const OUTLINES: Record<Glyph | 'harbour' | 'spark', string> = {
  flag: 'M25 50V16l22 9-17 8v17z',
  small: 'M19 48V33l13-13 13 13v15z',
  medium: 'M10 52V31l12-15h20l12 15v21H38V38H26v14z',
  large: 'M6 56V10h7v6h5v-6h7v15h14V10h7v6h5v-6h7v46H39V44a7 7 0 0 0-14 0v12z',
  mine: 'M8 52l18-34 8 10 6-6 16 30H39v-8a7 7 0 0 0-14 0v8z',
  resource: 'M32 12l18 20-18 20-18-20z',
  harbour: 'M28 6h8v10h10v7H36v24q10-2 12-13h9Q55 55 32 58 9 55 7 34h9q2 11 12 13V23H18v-7h10z',
  spark: 'M32 6l7 19 19 7-19 7-7 19-7-19-19-7 19-7z',
};
const SYMBOLS = Object.keys(OUTLINES);

export const numberCell = (value: number): number => Math.min(Math.round(value), NUMBERS - 1);
export const barCell = (percent: number): number => NUMBERS + Math.ceil((percent / 100) * BAR_STEPS);
export const symbolCell = (name: keyof typeof OUTLINES): number => barCell(100) + 1 + SYMBOLS.indexOf(name);

let atlas: { texture: Texture; context: OffscreenCanvasRenderingContext2D } | undefined;
const drawn = new Set<number>();

function createAtlas(): NonNullable<typeof atlas> {
  const canvas = new OffscreenCanvas(ATLAS_COLUMNS * CELL, ATLAS_COLUMNS * CELL);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  Object.assign(context, { lineJoin: 'round', lineWidth: 7, textAlign: 'center', textBaseline: 'middle' });
  context.strokeStyle = DARK;
  return {
    context,
    texture: Object.assign(new CanvasTexture(canvas), { flipY: false, premultiplyAlpha: true }),
  };
}

/** Shared by all stages. After a `dispose`, whoever still draws it uploads it again. */
export const atlasTexture = (): Texture => (atlas ??= createAtlas()).texture;

/** A cell is drawn when it is first used, since most never are. */
export function needCell(cell: number): void {
  if (drawn.has(cell)) return;
  drawn.add(cell);
  const { context, texture } = (atlas ??= createAtlas());
  context.setTransform(1, 0, 0, 1, (cell % ATLAS_COLUMNS) * CELL, Math.floor(cell / ATLAS_COLUMNS) * CELL);
  const shape = (outline: string): void => {
    context.fillStyle = TINTED;
    context.stroke(new Path2D(outline));
    context.fill(new Path2D(outline));
  };
  if (cell < NUMBERS) {
    shape('M6 32a26 26 0 1 0 52 0a26 26 0 1 0-52 0');
    context.font = `bold ${[36, 31, 23][String(cell).length - 1]}px system-ui, sans-serif`;
    context.fillStyle = LIGHT;
    context.strokeText(String(cell), 32, 34);
    context.fillText(String(cell), 32, 34);
  } else if (cell <= barCell(100)) {
    const filled = (52 * (cell - NUMBERS)) / BAR_STEPS;
    shape('M6 28h52v8H6z');
    context.fillStyle = DARK;
    context.fillRect(6 + filled, 27, 52 - filled, 10);
  } else shape(Object.values(OUTLINES)[cell - barCell(100) - 1]);
  texture.needsUpdate = true;
  // Each change uploads the whole atlas, so the few symbols come with the first.
  if (drawn.size === 1) SYMBOLS.forEach((_, at) => needCell(barCell(100) + 1 + at));
}
