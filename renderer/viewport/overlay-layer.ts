import { rgbOf } from './color';
import type { Sprite } from './drawing/figure';
import type { Painter } from './drawing/painter';
import { numberCell, symbolCell } from './drawing/sprite-atlas';
import { NodeItems } from './lazy-layer';
import { pointOf } from './surface';
import type { Bake } from './terrain/node-texture';
import type { Glyph, Overlay } from './viewport-types';
import type { World } from './world';

const GLYPH_SIZE = 0.52;
const DEFAULT_OPACITY = 0.55;
const TINT_OPACITY = 0.85;

const GLYPH_COLORS: Record<Glyph, string> = {
  flag: '#f3e7c6',
  small: '#eb8f5a',
  medium: '#f2cf55',
  large: '#c6efb0',
  mine: '#9cc3e8',
  resource: '#e6dcc3',
};

/** Shows a per-node field, as colour on the ground and as glyphs above it. */
export class OverlayLayer {
  overlay: Overlay | undefined;
  tint: ReadonlyMap<number, string> | undefined;
  readonly glyphs: NodeItems<Sprite>;

  constructor({ map, chunks }: World) {
    this.glyphs = new NodeItems(chunks, (node) => {
      const { glyph, color, amount } = this.overlay?.(node) ?? {};
      if (!glyph) return undefined;
      const cell = amount === undefined ? symbolCell(glyph) : numberCell(amount);
      const { x, y, z } = pointOf(map, node);
      return { x, y, z, cell, color: rgbOf(color ?? GLYPH_COLORS[glyph]), size: GLYPH_SIZE };
    });
  }

  /** Premultiplied, so that a colour fades towards an empty neighbour without darkening. */
  readonly bake: Bake = (node, bytes, at) => {
    const color = this.tint?.get(node);
    const cell = color ? { color, opacity: TINT_OPACITY } : this.overlay?.(node);
    bytes.fill(0, at, at + 4);
    if (!cell?.color || cell.glyph) return;
    const alpha = 255 * (cell.opacity ?? DEFAULT_OPACITY);
    rgbOf(cell.color).forEach((value, channel) => (bytes[at + channel] = value * alpha));
    bytes[at + 3] = alpha;
  };

  paint(painter: Painter): void {
    if (this.overlay) this.glyphs.forEach((sprite) => painter.sprite(sprite));
  }
}
