import type { Rgb } from '../color';
import type { ModelMesh } from '../models/build-model';
import type { Point, Spot } from '../surface';

/** Radians forward. The right leg does the opposite of the left. */
export interface Pose {
  legs: number;
  leftArm: number;
  rightArm: number;
}

export interface Figure extends Point {
  mesh: ModelMesh;
  /** Radians from facing south towards facing east. */
  turn: number;
  scale?: number;
  /** Scales the height further. */
  stretch?: number;
  tint?: Rgb;
  owner?: Rgb;
  /** The height up to which it is built. */
  builtTo?: number;
  /** How far the parts that touch the ground reach below it. */
  footing?: number;
  /** The slope that its base follows. */
  slope?: Spot;
  /** Seconds of work. Without it, its moving parts rest. */
  clock?: number;
  pose?: Pose;
  shadowless?: boolean;
  /** Keeps its model however far away. */
  landmark?: boolean;
}

export interface Sprite extends Point {
  cell: number;
  color: Rgb;
  /** In steps; or, if negative, a label of that many CSS pixels that nothing hides. */
  size: number;
}
