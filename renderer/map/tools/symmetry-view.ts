import { cornersOf } from '../../../engine/map/edit/geometry';
import type { Symmetry, SymmetryKind } from '../../../engine/map/symmetry';
import { ROW_STEP } from '../../viewport/surface';
import type { Axes } from '../../viewport/viewport-types';
import type { Preview } from './tool';

/** In degrees clockwise from east. For turns, the lines part the sectors. */
const AXES: Record<SymmetryKind, number[]> = {
  none: [],
  'left-right': [90, 270],
  'top-bottom': [0, 180],
  'two-mirrors': [0, 90, 180, 270],
  'half-turn': [0, 180],
  'three-fold': [30, 150, 270],
  'six-fold': [30, 90, 150, 210, 270, 330],
};

export function axesOf({ kind, centre }: Symmetry): Axes {
  const angles = AXES[kind].map((degrees) => (degrees * Math.PI) / 180);
  return { x: centre.u / 2, z: (centre.v / 3) * ROW_STEP, angles };
}

/** A preview with its images. `outline` is a path around each triangle. */
export function withImages(preview: Preview, symmetry: Symmetry): Preview & { outline?: number[] } {
  const { nodes, triangle, ghost, warning } = preview;
  const around = (image: number): number[] => {
    const corners = cornersOf(symmetry.lattice, image);
    return [...corners, corners[0]];
  };
  return {
    nodes: nodes.flatMap((node) => symmetry.nodeImages(node)),
    outline: triangle === undefined ? undefined : symmetry.triangleImages(triangle).flatMap(around),
    ghost:
      ghost &&
      new Map(
        [...ghost].flatMap(([node, color]) => symmetry.nodeImages(node).map((image) => [image, color])),
      ),
    warning,
  };
}
