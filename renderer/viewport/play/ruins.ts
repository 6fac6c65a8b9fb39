import { type BuildingView, type Changes, Sight } from '../../../engine/lab/view/scene-types';
import { TICKS_PER_SECOND } from '../../../engine/sim/time';
import type { Rgb } from '../color';
import type { Painter } from '../drawing/painter';
import { blazeMesh, rubbleMesh } from '../models/props';
import { silhouetteOf } from '../models/silhouette';
import { pointOf } from '../surface';
import { dimmed, ownerRgb, sightAt, type World } from '../world';
import { turnOf } from './structures';

const COLLAPSE_SECONDS = 5;
const BLAZE_SECONDS = 18;
const RUBBLE_SECONDS = 90;
const FADE_SECONDS = 6;

export interface Ruin {
  /** As it last stood. */
  building: BuildingView;
  tick: number;
  /** It smokes, but stands on. */
  isCaptured: boolean;
}

/** What is left of fallen buildings. The game knows nothing of it: it follows from what the view saw go. */
export class Ruins {
  readonly byNode = new Map<number, Ruin>();
  readonly #standing: Map<number, BuildingView>;
  #tick: number;

  constructor(readonly world: World) {
    this.#standing = new Map(world.scene?.buildings);
    this.#tick = world.scene?.time ?? 0;
  }

  update({ changed, removed }: Changes): void {
    const { time: tick, buildings } = this.world.scene!;
    // After a jump in time, or before the game has begun, what is missing did not fall just now.
    const isJump = tick === 0 || tick < this.#tick || tick - this.#tick > RUBBLE_SECONDS * TICKS_PER_SECOND;
    this.#tick = tick;
    const heirs = new Map(changed.map((id) => [buildings.get(id)!.node, buildings.get(id)!]));
    for (const [node, ruin] of this.byNode) {
      const isOver = tick - ruin.tick > RUBBLE_SECONDS * TICKS_PER_SECOND;
      if (isJump || isOver || (heirs.has(node) && !ruin.isCaptured)) this.byNode.delete(node);
    }
    for (const id of [...changed, ...removed]) {
      const [building, now] = [this.#standing.get(id), buildings.get(id)];
      if (now) this.#standing.set(id, now);
      else this.#standing.delete(id);
      // A negative id is only a memory.
      if (!building || isJump || id < 0 || building.progress === 0) continue;
      const heir = heirs.get(building.node);
      if (heir?.owner !== building.owner && sightAt(this.world, building.node) === Sight.visible)
        this.byNode.set(building.node, { building, tick, isCaptured: heir !== undefined });
    }
  }

  /** `clock` moves the flames and the smoke. */
  paint(painter: Painter, tick: number, clock: number): void {
    const { world } = this;
    for (const [node, { building, isCaptured, tick: fell }] of this.byNode) {
      if (sightAt(world, node) === Sight.unexplored) continue;
      const age = Math.max(0, tick - fell) / TICKS_PER_SECOND;
      const mesh = world.library.of('buildings', building.type);
      const { radius, height } = silhouetteOf(mesh);
      const [foot, turn] = [pointOf(world.map, node), turnOf(world, building)];
      const forward = (mesh.bounds.min.z + mesh.bounds.max.z) / 2;
      const middle = { ...foot, x: foot.x + Math.sin(turn) * forward, z: foot.z + Math.cos(turn) * forward };
      const left = (seconds: number): number => Math.min(1, (seconds - age) / FADE_SECONDS);
      const standing = isCaptured ? 1 : Math.max(0, 1 - (age / COLLAPSE_SECONDS) ** 2);
      const shared = { turn, landmark: true, shadowless: true };
      if (age < BLAZE_SECONDS) {
        const [y, scale] = [foot.y + height * standing * 0.5, radius * left(BLAZE_SECONDS)];
        painter.figure({ ...middle, ...shared, y, mesh: blazeMesh(), scale, clock });
      }
      if (isCaptured || age >= RUBBLE_SECONDS) continue;
      const stretch = left(RUBBLE_SECONDS);
      const tint = dimmed(world, node);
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
      if (standing === 0 || building.progress < 100) continue;
      const soot = 0.25 + 0.6 * standing;
      const sooty: Rgb = [soot * 1.1, soot, soot * 0.9];
      painter.figure({
        ...foot,
        ...shared,
        mesh,
        stretch: standing,
        tint: sooty,
        owner: ownerRgb(world, building.owner),
      });
    }
  }
}
