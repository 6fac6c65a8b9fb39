import { COLLAPSE_TICKS, RUIN_TICKS, type RuinView, Sight } from '../../../engine/lab/view/scene-types';
import { seconds } from '../../../engine/sim/time';
import type { Rgb } from '../color';
import type { Painter } from '../drawing/painter';
import type { ModelMesh } from '../models/build-model';
import { blazeMesh, rubbleMesh } from '../models/props';
import { silhouetteOf } from '../models/silhouette';
import { heightAt, type Point, pointOf } from '../surface';
import type { Ghost } from '../viewport-types';
import { dimmed, ownerRgb, sightAt, type World } from '../world';
import { turnOf } from './structures';

const BLAZE_TICKS = seconds(18);
const FADE_TICKS = seconds(6);
/** In steps, so that even a hut's fire shows from afar. */
const LEAST_BLAZE = 0.75;
const WALL_FIRE = 0.5;
/** Radians from a building's front. They leave its door free, and two show from any side. */
const WALL_FIRE_ANGLES = [1, -1, 2.5, -2.5];
const EFFECT = { landmark: true, shadowless: true };

/** `clock` moves the flames and the smoke. */
export function paintRuin(painter: Painter, world: World, ruin: RuinView, tick: number, clock: number): void {
  const age = Math.max(0, tick - ruin.time);
  if (sightAt(world, ruin.node) === Sight.unexplored || age >= RUIN_TICKS) return;
  if (ruin.isCaptured) paintCapture(painter, world, ruin, age, clock);
  else paintFall(painter, world, ruin, age, clock);
}

/** Fires along the outside of the walls, since the building goes on standing and would hide one within. */
function paintCapture(painter: Painter, world: World, ruin: RuinView, age: number, clock: number): void {
  if (age >= BLAZE_TICKS) return;
  // The captor's tribe may have a model of another size for it.
  const heir = [...(world.scene?.buildings.values() ?? [])].find(({ node }) => node === ruin.node) ?? ruin;
  const { mesh, middle, turn } = plotOf(world, heir);
  const { radius } = silhouetteOf(mesh);
  const scale = WALL_FIRE * fading(age, BLAZE_TICKS);
  for (const angle of WALL_FIRE_ANGLES) {
    const spot = stepped(middle, turn + angle, radius);
    const fire = {
      ...spot,
      y: heightAt(world.map, spot),
      turn: angle,
      scale,
      clock: clock + angle + Math.PI,
    };
    painter.figure({ ...fire, ...EFFECT, mesh: blazeMesh() });
  }
}

/** It burns, sinks and leaves rubble. */
function paintFall(painter: Painter, world: World, ruin: RuinView, age: number, clock: number): void {
  const { mesh, foot, middle, turn } = plotOf(world, ruin);
  const { radius, height } = silhouetteOf(mesh);
  const standing = Math.max(0, 1 - (age / COLLAPSE_TICKS) ** 2);
  const shared = { ...middle, ...EFFECT, turn };

  if (age < BLAZE_TICKS) {
    const y = foot.y + height * standing * 0.5;
    const scale = Math.max(radius, LEAST_BLAZE) * fading(age, BLAZE_TICKS);
    painter.figure({ ...shared, y, mesh: blazeMesh(), scale, clock });
  }
  const [stretch, tint] = [fading(age, RUIN_TICKS), dimmed(world, ruin.node)];
  const rubble = { ...shared, mesh: rubbleMesh(), scale: radius, stretch, tint, footing: 0.2 };
  // Its pale smoke would show through the flames.
  painter.figure(age < BLAZE_TICKS - FADE_TICKS ? rubble : { ...rubble, clock });

  if (standing === 0 || ruin.progress < 100) return;
  const soot = 0.25 + 0.6 * standing;
  const sooty: Rgb = [soot * 1.1, soot, soot * 0.9];
  const owner = ownerRgb(world, ruin.owner);
  painter.figure({ ...foot, ...EFFECT, turn, mesh, stretch: standing, tint: sooty, owner });
}

/** From 1 down to 0 at the age `end`. */
const fading = (age: number, end: number): number => Math.min(1, (end - age) / FADE_TICKS);

const stepped = (from: Point, heading: number, steps: number): Point => ({
  x: from.x + Math.sin(heading) * steps,
  y: from.y,
  z: from.z + Math.cos(heading) * steps,
});

/** A large building stands mostly behind its node, so its middle is not its foot. */
function plotOf(
  world: World,
  building: Ghost,
): { mesh: ModelMesh; foot: Point; middle: Point; turn: number } {
  const mesh = world.library.of('buildings', building.type);
  const [foot, turn] = [pointOf(world.map, building.node), turnOf(world, building)];
  return { mesh, foot, turn, middle: stepped(foot, turn, (mesh.bounds.min.z + mesh.bounds.max.z) / 2) };
}
