import { Sight, type UnitAction, type UnitView } from '../../../engine/lab/view/scene-types';
import { NONE } from '../../../engine/map/lattice';
import { TICKS_PER_SECOND } from '../../../engine/sim/time';
import { type Rgb, rgbOf } from '../color';
import type { Painter } from '../drawing/painter';
import { symbolCell } from '../drawing/sprite-atlas';
import { scatter } from '../scatter';
import { heightAt, type Point } from '../surface';
import { ownerRgb, sightAt, type World } from '../world';
import { paintHealth } from './health-bar';
import { paintMissile } from './missiles';
import { carrying, standingPosture, walkingPosture } from './poses';
import { type Placed, spreadOut } from './ranks';
import { type Stance, stanceOf } from './walk';

/** People and their loads are drawn larger than life, so that they can be followed. */
const UNIT_SCALE = 1.2;
export const WARE_SCALE = 1.4;

/** Walkers keep to the right, so that they pass each other. */
const LANE = 0.06;
/** Whoever works on the node that they stand on steps back from what is there. */
const ARMS_LENGTH = 0.3;
const SPARKS = 4;
const SPARK_COLORS: Partial<Record<UnitAction, Rgb>> = { cast: rgbOf('#d9b8ff'), heal: rgbOf('#c4f5a8') };

export function paintUnits(painter: Painter, world: World, tick: number): void {
  const { map, scene, content } = world;
  const fighters: Placed[] = [];
  for (const unit of scene?.units.values() ?? []) {
    const stance = stanceOf(map, unit, tick);
    if (sightAt(world, stance.node) !== Sight.visible || !painter.sees(stance, 1.5)) continue;
    const isFighter = content.workers.at(unit.type)?.soldier !== undefined || unit.action === 'fight';
    if (isFighter) fighters.push({ unit, stance });
    else paintUnit(painter, world, unit, stance, tick);
  }
  spreadOut(fighters);
  for (const { unit, stance } of fighters) paintUnit(painter, world, unit, stance, tick);
}

function paintUnit(painter: Painter, world: World, unit: UnitView, stance: Stance, tick: number): void {
  const { map, library } = world;
  const mesh = library.ofUnit(unit.type);
  const owner = ownerRgb(world, unit.owner);
  if (!painter.isNear) {
    painter.figure({ x: stance.x, y: stance.y, z: stance.z, mesh, turn: 0, scale: UNIT_SCALE, owner });
    return;
  }
  const seconds = tick / TICKS_PER_SECOND + scatter(unit.id, 0) * 10;
  const busy = !stance.walking && unit.action !== 'walk';
  let posture = stance.walking ? walkingPosture(stance.covered) : standingPosture(unit.action, seconds);
  if (unit.ware !== NONE && !busy) posture = carrying(posture, mesh.carry[1] > mesh.bounds.max.y * 0.8);

  const turn = stance.heading;
  const [sin, cos] = [Math.sin(turn), Math.cos(turn)];
  const moved = ({ x, y, z }: Point, left: number, up: number, forward: number): Point => ({
    x: x + left * cos + forward * sin,
    y: y + up,
    z: z - left * sin + forward * cos,
  });
  const inTheWay = busy && (unit.facing === NONE || unit.facing === stance.node) && unit.action !== 'fight';
  const feet = moved(stance, stance.walking ? -LANE : 0, 0, posture.lunge - (inTheWay ? ARMS_LENGTH : 0));
  feet.y = heightAt(map, feet) + posture.hop;

  const clock = busy ? seconds : undefined;
  painter.figure({
    x: feet.x,
    y: feet.y,
    z: feet.z,
    mesh,
    turn,
    scale: UNIT_SCALE,
    owner,
    pose: posture,
    clock,
  });
  if (unit.ware !== NONE) {
    const [left, up, forward] = mesh.carry;
    const { x, y, z } = moved(feet, left * UNIT_SCALE, up * UNIT_SCALE, forward * UNIT_SCALE);
    painter.figure({ x, y, z, mesh: library.ofGood(unit.ware), turn, scale: WARE_SCALE, shadowless: true });
  }
  const top = moved(feet, 0, mesh.bounds.max.y * UNIT_SCALE, 0);
  paintHealth(painter, top, unit.health, 0.45);
  const sparkColor = busy && SPARK_COLORS[unit.action];
  if (!sparkColor) return;
  paintSparks(painter, top, sparkColor, seconds);
  if (unit.facing !== NONE) paintMissile(painter, map, top, unit.facing, tick - unit.departs, sparkColor);
}

function paintSparks(painter: Painter, { x, y, z }: Point, color: Rgb, seconds: number): void {
  for (let spark = 0; spark < SPARKS; spark++) {
    const age = (seconds * 0.7 + spark / SPARKS) % 1;
    const angle = seconds * 2 + (spark / SPARKS) * 2 * Math.PI;
    const at = { x: x + Math.sin(angle) * 0.2, y: y - 0.2 + age * 0.5, z: z + Math.cos(angle) * 0.2 };
    painter.sprite({ ...at, cell: symbolCell('spark'), color, size: 0.01 + Math.sin(age * Math.PI) * 0.22 });
  }
}
