import type { Scene } from '../../engine/lab/view/scene';
import type { BuildingView, SceneChanges } from '../../engine/lab/view/scene-types';
import type { MapShape } from '../../engine/map/lattice';
import type { Area } from '../../engine/map/edit/area';
import type { MapData } from '../../engine/map/map-data';
import type { Content } from '../../engine/mod/content';

export interface Picked {
  /** The nearest node, or NONE off the map. */
  node: number;
  /** An index into the map's terrains, or NONE off the map. */
  triangle: number;
}

/**
 * What the left button and the hovering pointer do. `down` is always followed by `up` or `cancel`.
 * Where the left button pans, a drag sends nothing, and a click sends `down` and `up` together.
 */
export interface ViewportPointer extends Picked {
  type: 'down' | 'move' | 'up' | 'cancel' | 'leave';
  /** Whether the left button is held. */
  pressed: boolean;
  shift: boolean;
  alt: boolean;
  /** Ctrl, or Cmd on a Mac. */
  ctrl: boolean;
  /** Where the keyboard's node cursor is in the window, if the event is its own. */
  cursorAt?: { x: number; y: number };
}

export interface CameraState {
  /** The spot in the middle of the view, in steps east and south of the first node. */
  x: number;
  z: number;
  distance: number;
  /** Radians; 0 looks north. */
  yaw: number;
  /** Radians above the horizon. */
  pitch: number;
}

export type Glyph = 'flag' | 'small' | 'medium' | 'large' | 'mine' | 'resource';

export interface OverlayCell {
  /** Such as "#8a6f4d". It colours the glyph if there is one, and otherwise the ground. */
  color?: string;
  /** Of the colour on the ground, from 0 to 1. */
  opacity?: number;
  glyph?: Glyph;
  /** From 0 to 255, written on a resource's glyph. */
  amount?: number;
}

/** Asked only about nodes near the view, just before they are drawn, and again after they change. */
export type Overlay = (node: number) => OverlayCell | undefined;

/** Dashed lines that leave one spot. Across a seam they repeat after half the map, as a symmetry does. */
export interface Axes {
  /** In steps east and south of the first node. */
  x: number;
  z: number;
  /** Up to six, in radians clockwise from east. */
  angles: number[];
}

/** A building that is about to be placed. */
export type Ghost = Pick<BuildingView, 'node' | 'type' | 'rotation' | 'owner'>;

/** The canvas has these too, as `data-frames`, `data-draw-calls` and so on. */
export interface ViewportStats {
  /** Drawn so far. */
  frames: number;
  /** In the last frame. */
  drawCalls: number;
  triangles: number;
  /** The geometries, textures and programs that it holds. */
  gpuObjects: number;
}

/** The 3D view of a map or a game. It draws only after something changed. */
export interface Viewport {
  readonly stats: ViewportStats;
  /** Of the map that is shown. */
  readonly shape: MapShape | undefined;
  /** Lets a left drag pan, as suits play. */
  leftDragPans: boolean;

  /** Keeps the map, without copying it. The camera stays if the shape is that of the last map. */
  showMap(map: MapData, content: Content): void;
  /** Shows a game in place of a map. */
  showScene(scene: Scene, content: Content): void;
  /** After a change to these nodes' height, triangles, object or resource. Asks the overlay again too. */
  nodesChanged(nodes: Iterable<number>): void;
  /** After a change to the map's starts, harbours or animals. */
  markersChanged(): void;
  sceneChanged(changes: SceneChanges): void;
  /**
   * Call with each frame of the game. The view runs on from `tick` for a moment, at this many ticks
   * per real second; 0 is a pause.
   */
  setClock(tick: number, ticksPerSecond: number): void;

  /** Outlines a selection, which may be a whole map. It is kept without being copied. */
  setSelection(nodes: Area): void;
  /** Outlines a brush, or a few marked nodes. */
  setHighlight(nodes: Iterable<number>, color?: string): void;
  /** Draws a line along neighbouring nodes. */
  setPathPreview(path: readonly number[], valid?: boolean): void;
  setGhosts(ghosts: readonly Ghost[]): void;
  setOverlay(overlay: Overlay | undefined): void;
  /** After the overlay's answer changed for these nodes. */
  overlayChanged(nodes: Iterable<number>): void;
  /** Tints the ground of these nodes in these colours, over the overlay. */
  setTint(colors: ReadonlyMap<number, string> | undefined): void;
  setAxes(axes: Axes | undefined): void;
  setGrid(visible: boolean): void;
  /** Lines of equal height: one for every 2, and a bold one for every 10. */
  setContours(visible: boolean): void;

  focusNode(node: number, distance?: number): void;
  getCamera(): CameraState;
  setCamera(camera: Partial<CameraState>): void;
  /** What lies under a point, in CSS pixels from the canvas's top left. */
  pick(x: number, y: number): Picked;
  /** Where a node is drawn, in CSS pixels from the canvas's top left. */
  locate(node: number): { x: number; y: number };

  /** Returns the function that ends the subscription. */
  onPointer(listener: (event: ViewportPointer) => void): () => void;
  /** Keeps a minimap in this canvas, until the returned function is called. */
  attachMinimap(canvas: HTMLCanvasElement): () => void;
  dispose(): void;
}
