import { Box3, Frustum, Matrix4, Vector3 } from 'three';
import type { CameraRig } from './camera-rig';
import type { Chunks, Span } from './chunks';
import { ROW_STEP } from './surface';

/** Room for what a chunk draws past its own nodes, and for the neighbours' nodes that it reads. */
const MARGIN = 3;

export interface Tile {
  columns: Span;
  rows: Span;
}

/** What one frame can see. */
export interface Visible {
  frustum: Frustum;
  /** Holds all of it. */
  bounds: Box3;
  /** A chunk is here once for each of its copies in view. */
  tiles: Tile[];
  chunks: Set<number>;
}

/** `top` is the height of the highest ground. */
export function cull(rig: CameraRig, chunks: Chunks, top: number): Visible {
  const { projectionMatrix, matrixWorldInverse } = rig.camera;
  const frustum = new Frustum().setFromProjectionMatrix(
    new Matrix4().multiplyMatrices(projectionMatrix, matrixWorldInverse),
  );
  const bounds = new Box3().setFromPoints([...rig.footprint(0), ...rig.footprint(top + MARGIN)]);
  bounds.expandByScalar(MARGIN);
  const visible: Visible = { frustum, bounds, tiles: [], chunks: new Set() };
  const across = chunks.columns.spans(bounds.min.x, bounds.max.x);
  for (const rows of chunks.rows.spans(bounds.min.z / ROW_STEP, bounds.max.z / ROW_STEP)) {
    for (const columns of across) {
      const box = new Box3(
        new Vector3(columns.start, 0, rows.start * ROW_STEP),
        new Vector3(columns.end, top, rows.end * ROW_STEP),
      );
      if (!frustum.intersectsBox(box.expandByScalar(MARGIN))) continue;
      visible.tiles.push({ columns, rows });
      visible.chunks.add(chunks.at(columns.index, rows.index));
    }
  }
  return visible;
}
