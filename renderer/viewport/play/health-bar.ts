import { mixRgb, rgbOf } from '../color';
import type { Painter } from '../drawing/painter';
import { barCell } from '../drawing/sprite-atlas';
import type { Point } from '../surface';

const DYING = rgbOf('#e2573a');
const SOUND = rgbOf('#b5e07a');

/** Shows only on what is hurt. */
export function paintHealth(painter: Painter, top: Point, health: number, size: number): void {
  if (health >= 100) return;
  painter.sprite({
    ...top,
    y: top.y + 0.15,
    cell: barCell(health),
    color: mixRgb(DYING, SOUND, health / 100),
    size,
  });
}
