import { Box3, Euler, MathUtils, Matrix4, Triangle, Vector3 } from 'three';
import type { Content } from '../../../engine/mod/content';
import { type ModelIndex, type ResolvedPart, resolveModel } from '../../../engine/mod/art/model-tree';
import { LIMBS, type Model, type Motion, MOTIONS } from '../../../engine/mod/schema/art';
import { type Rgb, rgbOf, WHITE } from '../color';
import { gltfFacets } from './gltf-facets';
import { shapeFaces } from './shapes';

/** Numbered from 1 in the shader, where 0 stands still. */
export const JOINT_KINDS = [...MOTIONS, ...LIMBS];

/** How a triangle moves, in the model's space. */
export interface Joint {
  kind: (typeof JOINT_KINDS)[number];
  pivot: Vector3;
  axis: Vector3;
  /** Radians or a length. */
  amount: number;
  seconds: number;
  phase: number;
  always: boolean;
}

export interface Facet {
  triangle: Triangle;
  color: Rgb;
  /** Takes its owner's colour. */
  owned: boolean;
  glow: boolean;
  joint?: Joint;
}

export interface ModelMesh {
  facets: Facet[];
  /** Without smoke. */
  bounds: Box3;
  carry: Model['carry'];
  banner: Model['banner'];
}

interface Holder {
  assets: Content['assets'];
  matrix: Matrix4;
  glow: boolean;
  /** Added to the phase of smoke, so that repeated puffs follow each other. */
  delay: number;
  joint?: Joint;
}

const AXES = { x: new Vector3(1, 0, 0), y: new Vector3(0, 1, 0), z: new Vector3(0, 0, 1) };
const DEFAULT_AMOUNTS: Record<Motion['kind'], number> = { spin: 1, swing: 30, bob: 0.05, smoke: 0.6 };
const TINY = 1e-7;

export function buildModel(model: Model, index: ModelIndex, assets: Content['assets'] = {}): ModelMesh {
  const facets: Facet[] = [];
  const root = { assets, matrix: new Matrix4(), glow: false, delay: 0 };
  for (const part of resolveModel(model, index)) addPart(facets, part, root);
  const bounds = new Box3().expandByPoint(new Vector3());
  for (const { triangle, joint } of facets) {
    if (joint?.kind !== 'smoke')
      bounds.expandByPoint(triangle.a).expandByPoint(triangle.b).expandByPoint(triangle.c);
  }
  return { facets, bounds, carry: model.carry, banner: model.banner };
}

function addPart(facets: Facet[], part: ResolvedPart, holder: Holder): void {
  const { count, step, turn } = part.repeat ?? { count: 1, step: [0, 0, 0], turn: [0, 0, 0] };
  const own = placement(part.at, part.turn, 1).scale(new Vector3().setScalar(part.scale));
  for (const mirror of mirrors(part.mirror)) {
    for (let copy = 0; copy < count; copy++) {
      const matrix = holder.matrix
        .clone()
        .multiply(mirror)
        .multiply(placement(step, turn, copy))
        .multiply(own);
      const delay = holder.delay + copy / count;
      const joint = jointOf(part, matrix, delay) ?? holder.joint;
      const placed = { assets: holder.assets, matrix, delay, joint, glow: holder.glow || part.glow };
      addShape(facets, part, placed);
      if (part.file !== undefined) addFile(facets, part.file, placed);
      for (const child of part.parts ?? []) addPart(facets, child, placed);
    }
  }
}

function placement(at: readonly number[], turn: readonly number[], times: number): Matrix4 {
  const [x, y, z] = turn.map((degrees) => MathUtils.degToRad(degrees * times));
  const position = new Vector3().fromArray(at).multiplyScalar(times);
  return new Matrix4().makeRotationFromEuler(new Euler(x, y, z, 'YZX')).setPosition(position);
}

function mirrors(axes: ResolvedPart['mirror']): Matrix4[] {
  const signs = (axis: string): number[] => (axes?.includes(axis) ? [1, -1] : [1]);
  return signs('x').flatMap((x) => signs('z').map((z) => new Matrix4().makeScale(x, 1, z)));
}

function jointOf({ limb, motion }: ResolvedPart, matrix: Matrix4, delay: number): Joint | undefined {
  const pivot = new Vector3().setFromMatrixPosition(matrix);
  const mirrored = matrix.determinant() < 0;
  if (limb) {
    const kind = LIMBS[LIMBS.indexOf(limb) ^ Number(mirrored)];
    return { kind, pivot, axis: AXES.x, amount: 1, seconds: 1, phase: 0, always: false };
  }
  if (!motion) return undefined;
  const { kind, seconds, always } = motion;
  const given = motion.amount ?? DEFAULT_AMOUNTS[kind];
  const length = given * matrix.getMaxScaleOnAxis();
  const sense = mirrored ? -1 : 1;
  const amounts = {
    spin: Math.sign(given) * sense,
    swing: MathUtils.degToRad(given) * sense,
    bob: length,
    smoke: length,
  };
  const axis = AXES[motion.axis].clone().transformDirection(matrix);
  const phase = motion.phase + (kind === 'smoke' ? delay : 0);
  return { kind, pivot, axis, amount: amounts[kind], seconds, phase, always };
}

function addFile(facets: Facet[], file: string, { assets, matrix, glow, joint }: Holder): void {
  const isMirrored = matrix.determinant() < 0;
  for (const facet of gltfFacets(file, assets[file])) {
    const { a, b, c } = facet.triangle;
    const corners = (isMirrored ? [c, b, a] : [a, b, c]).map((corner) => corner.clone().applyMatrix4(matrix));
    const triangle = new Triangle(...corners);
    if (triangle.getArea() > 0) facets.push({ ...facet, triangle, glow: glow || facet.glow, joint });
  }
}

function addShape(facets: Facet[], part: ResolvedPart, { matrix, glow, joint }: Holder): void {
  if (!part.shape) return;
  const sized = matrix.clone().scale(new Vector3(...part.size));
  const owned = part.color === 'player';
  const color = owned ? WHITE : rgbOf(part.color);
  const normal = new Vector3();
  for (const face of shapeFaces(part.shape, part)) {
    const corners = face.map((corner) => corner.clone().applyMatrix4(sized));
    if (sized.determinant() < 0) corners.reverse();
    for (let corner = 2; corner < corners.length; corner++) {
      const triangle = new Triangle(corners[0], corners[corner - 1], corners[corner]);
      // The camera never goes below the ground, so it cannot see an underside that stays still.
      const hidden = !joint && triangle.getNormal(normal).y < -0.999;
      if (!hidden && triangle.getArea() > TINY) facets.push({ triangle, color, owned, glow, joint });
    }
  }
}
