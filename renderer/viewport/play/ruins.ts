import { COLLAPSE_TICKS, RUIN_TICKS, type RuinView, Sight } from '../../../engine/lab/view/scene-types';
import { seconds } from '../../../engine/sim/time';
import type { Rgb } from '../color';
import type { Painter } from '../drawing/painter';
import { blazeMesh, rubbleMesh } from '../models/props';
import { silhouetteOf } from '../models/silhouette';
import { pointOf } from '../surface';
import { dimmed, ownerRgb, sightAt, type World } from '../world';
import { turnOf } from './structures';

const BLAZE_TICKS = seconds(18);
const FADE_TICKS = seconds(6);
/** In steps. Narrower flames would hide inside a tower. */
const LEAST_BLAZE = 0.75;

/** A fallen building burns, sinks and leaves rubble. `clock` moves the flames and the smoke. */
export function paintRuin(painter: Painter, world: World, ruin: RuinView, tick: number, clock: number): void {
  const { node, isCaptured } = ruin;
  const age = Math.max(0, tick - ruin.time);
  if (sightAt(world, node) === Sight.unexplored || age >= RUIN_TICKS) return;
  const mesh = world.library.of('buildings', ruin.type);
  const { radius, height } = silhouetteOf(mesh);
  const [foot, turn] = [pointOf(world.map, node), turnOf(world, ruin)];
  const forward = (mesh.bounds.min.z + mesh.bounds.max.z) / 2;
  const middle = { ...foot, x: foot.x + Math.sin(turn) * forward, z: foot.z + Math.cos(turn) * forward };
  const left = (ticks: number): number => Math.min(1, (ticks - age) / FADE_TICKS);
  const standing = isCaptured ? 1 : Math.max(0, 1 - (age / COLLAPSE_TICKS) ** 2);
  const shared = { turn, landmark: true, shadowless: true };

  if (age < BLAZE_TICKS) {
    const y = isCaptured ? foot.y : foot.y + height * standing * 0.5;
    const scale = Math.max(radius, LEAST_BLAZE) * left(BLAZE_TICKS);
    painter.figure({ ...middle, ...shared, y, mesh: blazeMesh(), scale, clock });
  }
  if (isCaptured) return;
  const [stretch, tint] = [left(RUIN_TICKS), dimmed(world, node)];
  painter.figure({
    ...middle,
    ...shared,
    mesh: rubbleMesh(),
    scale: radius,
    stretch,
    tint,
    footing: 0.2,
    clock,
  });

  if (standing === 0 || ruin.progress < 100) return;
  const soot = 0.25 + 0.6 * standing;
  const sooty: Rgb = [soot * 1.1, soot, soot * 0.9];
  painter.figure({
    ...foot,
    ...shared,
    mesh,
    stretch: standing,
    tint: sooty,
    owner: ownerRgb(world, ruin.owner),
  });
}
