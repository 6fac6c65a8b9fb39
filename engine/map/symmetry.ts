import { type Lattice, latticeOf, type MapShape, NONE } from './lattice';
import {
  carry,
  LEFT_RIGHT,
  nodeAtPoint,
  nodePoint,
  type Point,
  pointAt,
  type Pose,
  TOP_BOTTOM,
  triangleAtPoint,
  trianglePoint,
  turned,
} from './plane';

export const SYMMETRY_KINDS = [
  'none',
  'left-right',
  'top-bottom',
  'two-mirrors',
  'half-turn',
  'three-fold',
  'six-fold',
] as const;
export type SymmetryKind = (typeof SYMMETRY_KINDS)[number];

const POSES: Record<SymmetryKind, Pose[]> = {
  none: [turned(0)],
  'left-right': [turned(0), LEFT_RIGHT],
  'top-bottom': [turned(0), TOP_BOTTOM],
  'two-mirrors': [turned(0), LEFT_RIGHT, turned(3), TOP_BOTTOM],
  'half-turn': [0, 3].map(turned),
  'three-fold': [0, 2, 4].map(turned),
  'six-fold': [0, 1, 2, 3, 4, 5].map(turned),
};

const turnsObliquely = (kind: SymmetryKind): boolean => POSES[kind].some(({ turns }) => turns % 3 !== 0);

/** A turn by a third or a sixth does not map the seams of a wrapped map onto each other. */
export function symmetryFits(shape: MapShape, kind: SymmetryKind): boolean {
  return !(turnsObliquely(kind) && (shape.wrapX || shape.wrapY));
}

/** As near to the middle as the row shift allows: every node must land on a node. */
function centreOf({ width, height }: MapShape, kind: SymmetryKind): Point {
  if (turnsObliquely(kind)) return pointAt((width - 1) >> 1, (height - 1) >> 1);
  if (kind === 'half-turn' && height % 2 === 0) return { u: width - 0.5, v: 1.5 * (height - 1) };
  return { u: width - 1, v: 3 * ((height - 1) >> 1) };
}

/**
 * The images of a map's nodes and triangles. Where the map does not wrap, some images fall off it:
 * along the rim, and for turns by a third or a sixth in all four corners.
 */
export class Symmetry {
  readonly lattice: Lattice;
  readonly centre: Point;
  /** One per image. The first leaves everything in place. */
  readonly poses: readonly Pose[];

  constructor(
    shape: MapShape,
    readonly kind: SymmetryKind,
  ) {
    this.lattice = latticeOf(shape);
    this.centre = centreOf(shape, kind);
    this.poses = POSES[kind];
  }

  /** The node's image in one of the poses; NONE off the map. */
  nodeImage(node: number, pose: Pose): number {
    const { lattice, centre } = this;
    return nodeAtPoint(lattice, carry(nodePoint(lattice, node), centre, pose, centre));
  }

  triangleImage(triangle: number, pose: Pose): number {
    const { lattice, centre } = this;
    return triangleAtPoint(lattice, carry(trianglePoint(lattice, triangle), centre, pose, centre));
  }

  /** The node itself, and then its other images on the map, each once. */
  nodeImages(node: number): number[] {
    return this.#distinct((pose) => this.nodeImage(node, pose));
  }

  triangleImages(triangle: number): number[] {
    return this.#distinct((pose) => this.triangleImage(triangle, pose));
  }

  /** Whether all the node's images lie on the map. */
  isWhole(node: number): boolean {
    return this.poses.every((pose) => this.nodeImage(node, pose) !== NONE);
  }

  #distinct(imageIn: (pose: Pose) => number): number[] {
    const images: number[] = [];
    for (const pose of this.poses) {
      const image = imageIn(pose);
      if (image !== NONE && !images.includes(image)) images.push(image);
    }
    return images;
  }
}
