import { Group } from 'three';
import { type Changes, type SceneChanges, Sight } from '../../engine/lab/view/scene-types';
import { type Area, maskOf } from '../../engine/map/edit/area';
import { NONE } from '../../engine/map/lattice';
import type { CameraRig } from './camera-rig';
import { MANY_NODES } from './chunks';
import { rgbOf } from './color';
import { cull, type Visible } from './culling';
import { Painter } from './drawing/painter';
import { MinimapImage } from './minimap-image';
import { silhouetteOf } from './models/silhouette';
import { OverlayLayer } from './overlay-layer';
import { paintShot } from './play/missiles';
import { paintBuilding, paintFlag, paintGhost } from './play/structures';
import { wallNodes } from './play/walls';
import { paintRuin } from './play/ruins';
import { paintUnits } from './play/units';
import { Yards } from './play/yards';
import { PLAYER_COLORS } from './player-colors';
import type { Preset } from './quality';
import { Scenery } from './scenery';
import { HEIGHT_STEP, slopeAt } from './surface';
import { bakeCells, bakeRelief, SHORE_REACH } from './terrain/ground-bake';
import { borderMask, Links } from './terrain/ground-marks';
import type { Bake } from './terrain/node-texture';
import { TerrainLayer } from './terrain/terrain-layer';
import type { Axes, Ghost, Overlay } from './viewport-types';
import { sightAt, type World } from './world';

/** The seventh bit of a link mask: a road is paved, or a previewed path touches the node. */
const MARKED = 64;

export interface Frame {
  /** Of the game. It need not be whole. */
  tick: number;
  /** Moves water, flags and mills, at their own pace whatever the game's. */
  seconds: number;
  grid: boolean;
  contours: boolean;
  axes?: Axes;
  pixelRatio: number;
  preset: Preset;
}

const idsOf = ({ changed, removed }: Changes): number[] => [...changed, ...removed];

/** A row at a time, which V8 optimises sooner than one long loop. */
function highestOf(heights: Uint8Array, first: number, count: number, highest: number): number {
  for (let node = first; node < first + count; node++) if (heights[node] > highest) highest = heights[node];
  return highest;
}

/** Everything that is drawn of one map or game. A new map gets a new stage, so nothing of the old one is left. */
export class Stage {
  readonly group = new Group();
  readonly minimap: MinimapImage;
  ghosts: readonly Ghost[] = [];
  readonly #terrain: TerrainLayer;
  readonly #painter: Painter;
  readonly #scenery: Scenery;
  readonly #overlay: OverlayLayer;
  readonly #yards: Yards;
  readonly #previewLinks: Links;
  #preview = new Set<number>();
  #previewPath: readonly number[] = [];
  #highlight = new Set<number>();
  /** Tells whether a change can have moved a shore, which is the dearest thing to bake. */
  readonly #bakedTerrains: Uint8Array;
  #highest = 0;
  #selection: { nodes: Area; mask?: Uint8Array } = { nodes: [] };
  #visible!: Visible;

  constructor(readonly world: World) {
    const { map, scene, chunks, looks, lattice } = world;
    this.minimap = new MinimapImage(world);
    this.#scenery = new Scenery(world);
    this.#overlay = new OverlayLayer(world);
    this.#yards = new Yards(world);
    if (scene) this.#yards.update([...scene.buildings.keys()], scene);
    this.#previewLinks = new Links(lattice);
    this.#bakedTerrains = map.terrains.slice();
    for (let y = 0; y < map.height; y++)
      this.#highest = highestOf(map.heights, y * map.width, map.width, this.#highest);
    this.#terrain = new TerrainLayer(chunks, looks, {
      relief: bakeRelief(map, looks),
      cells: bakeCells(map),
      veil: this.#bakeVeil,
      links: this.#bakeLinks,
      overlay: this.#overlay.bake,
    });
    this.#painter = new Painter(map, this.#terrain.uniforms);
    this.group.add(this.#terrain.group, this.#painter.group);
  }

  nodesChanged(nodes: number[]): void {
    const { heights } = this.world.map;
    for (let at = 0; at < nodes.length; at++) this.#highest = Math.max(this.#highest, heights[nodes[at]]);
    this.#terrainChanged(nodes);
    this.#lookChanged(nodes, 'relief');
    this.overlayChanged(nodes);
  }

  markersChanged(): void {
    this.#scenery.markersChanged();
  }

  /** Returns whether anything changed. */
  sceneChanged(changes: SceneChanges): boolean {
    const { scene, roads } = this.world;
    if (!scene) return false;
    const roadNodes = roads.update(idsOf(changes.roads), scene.roads);
    const yardNodes = this.#yards.update(idsOf(changes.buildings), scene);
    const nodes = changes.objects.concat(
      changes.terrains,
      changes.owners,
      changes.sight,
      roadNodes,
      yardNodes,
    );
    this.#terrainChanged(changes.terrains);
    this.#lookChanged(nodes, 'links');
    return (
      nodes.length > 0 ||
      [changes.flags, changes.buildings, changes.ruins, changes.units].some((ids) => idsOf(ids).length)
    );
  }

  setOverlay(overlay: Overlay | undefined): void {
    this.#overlay.overlay = overlay;
    this.#overlay.glyphs.forget();
    this.#terrain.textures.overlay.forget();
  }

  overlayChanged(nodes: number[]): void {
    if (!this.#overlay.overlay) return;
    const patches = this.world.chunks.around(nodes, 0);
    this.#overlay.glyphs.invalidate(patches);
    this.#terrain.textures.overlay.invalidate(patches);
  }

  setTint(colors: ReadonlyMap<number, string> | undefined): void {
    const nodes = [this.#overlay.tint, colors].flatMap((tint) => [...(tint?.keys() ?? [])]);
    this.#overlay.tint = colors;
    this.#terrain.textures.overlay.invalidate(this.world.chunks.around(nodes, 0));
  }

  /** Returns whether it differs from the last one. */
  setHighlight(nodes: Iterable<number>, color: string): boolean {
    const [old, next] = [this.#highlight, new Set(nodes)];
    const shown = this.#terrain.highlightColor;
    const recoloured = next.size > 0 && String(shown.toArray()) !== String(rgbOf(color));
    const changed = [...old, ...next].filter((node) => old.has(node) !== next.has(node));
    this.#highlight = next;
    shown.fromArray(rgbOf(color));
    this.#terrain.textures.veil.invalidate(this.world.chunks.around(changed, 0));
    return recoloured || changed.length > 0;
  }

  setSelection(nodes: Area): void {
    const { chunks, lattice } = this.world;
    const { veil } = this.#terrain.textures;
    for (const area of [this.#selection.nodes, nodes]) {
      if (area.length > MANY_NODES) veil.forget();
      else veil.invalidate(chunks.around(area, 0));
    }
    this.#selection = { nodes, mask: nodes.length > 0 ? maskOf(lattice, nodes) : undefined };
  }

  setPathPreview(path: readonly number[], color: string): void {
    this.#terrain.textures.links.invalidate(this.world.chunks.around([...this.#previewPath, ...path], 0));
    this.#previewLinks.set(this.#previewPath, false);
    this.#previewLinks.set(path, true);
    this.#previewPath = [...path];
    this.#preview = new Set(path);
    this.#terrain.previewColor.fromArray(rgbOf(color));
  }

  /** After the graphics card has lost its textures. */
  uploadAgain(): void {
    for (const texture of Object.values(this.#terrain.textures)) texture.forget();
  }

  /** Builds what is in view for so long, and returns whether it got through. Call it before `prepare`. */
  bake(rig: CameraRig, milliseconds: number): boolean {
    this.#visible = cull(rig, this.world.chunks, this.#highest * HEIGHT_STEP);
    const deadline = performance.now() + milliseconds;
    const layers = [...Object.values(this.#terrain.textures), this.#scenery.figures, this.#overlay.glyphs];
    return layers.filter((layer) => !layer.refresh(this.#visible.chunks, deadline)).length === 0;
  }

  prepare(rig: CameraRig, frame: Frame): void {
    const [{ world }, { seconds }, painter, visible] = [this, frame, this.#painter, this.#visible];
    this.#terrain.uniforms.contours.value = Number(frame.contours);
    this.#terrain.uniforms.grid.value = Number(frame.grid);
    this.#terrain.uniforms.seconds.value = seconds;
    this.#terrain.setAxes(frame.axes);
    this.#terrain.prepare(visible, frame.preset);

    painter.begin(visible, rig, frame.pixelRatio, frame.preset);
    this.#overlay.paint(painter);
    const walls = wallNodes(world);
    for (const building of world.scene?.buildings.values() ?? []) {
      paintBuilding(painter, world, building, seconds, walls);
      paintShot(painter, world, building, frame.tick);
    }
    for (const ruin of world.scene?.ruins.values() ?? [])
      paintRuin(painter, world, ruin, frame.tick, seconds);
    for (const ghost of this.ghosts) paintGhost(painter, world, ghost);
    this.#scenery.paint(painter, visible.chunks);
    for (const flag of world.scene?.flags.values() ?? []) paintFlag(painter, world, flag);
    paintUnits(painter, world, frame.tick);
    painter.end();
  }

  dispose(): void {
    this.#terrain.dispose();
    this.#painter.dispose();
  }

  #terrainChanged(nodes: number[]): void {
    const { map, chunks } = this.world;
    const baked = this.#bakedTerrains;
    const isMany = nodes.length > MANY_NODES;
    const differs = (triangle: number): boolean => baked[triangle] !== map.terrains[triangle];
    const repainted = isMany ? nodes : nodes.filter((node) => differs(node * 2) || differs(node * 2 + 1));
    if (isMany) baked.set(map.terrains);
    else for (const node of repainted) baked.set(map.terrains.subarray(node * 2, node * 2 + 2), node * 2);
    const patches = chunks.around(repainted, SHORE_REACH);
    this.#terrain.textures.relief.invalidate(patches);
    this.#terrain.textures.cells.invalidate(patches);
  }

  /** An edit also changes the relief, and a game the links. */
  #lookChanged(nodes: number[], also: 'relief' | 'links'): void {
    const patches = this.world.chunks.around(nodes, 1);
    const { textures } = this.#terrain;
    for (const layer of [textures[also], textures.veil, this.#scenery.figures]) layer.invalidate(patches);
    this.minimap.nodesChanged(nodes);
  }

  /** Highlight, sight, shade and wear. Hollows and woods are darker, and ridges lighter. */
  readonly #bakeVeil: Bake = (node, bytes, at) => {
    const { map, library, content } = this.world;
    const object = map.objects[node];
    const cover =
      object === NONE
        ? 0
        : silhouetteOf(library.of('objects', object)).height * content.objects[object].scale;
    bytes[at] = this.#highlight.has(node) || this.#selection.mask?.[node] ? 255 : 0;
    bytes[at + 1] = (255 * sightAt(this.world, node)) / Sight.visible;
    bytes[at + 2] = 128 + slopeAt(map, node).bulge * 70 - Math.min(cover, 1.2) * 26;
    bytes[at + 3] = this.#yards.wear.get(node) ?? 0;
  };

  /** Roads, border, previewed path and owner. */
  readonly #bakeLinks: Bake = (node, bytes, at) => {
    const { scene, roads, lattice } = this.world;
    bytes[at] = roads.all.masks[node] | (roads.paved.masks[node] ? MARKED : 0);
    bytes[at + 1] = scene ? borderMask(lattice, scene, node) : 0;
    bytes[at + 2] = this.#preview.has(node) ? this.#previewLinks.masks[node] | MARKED : 0;
    bytes[at + 3] = scene ? scene.startOf(scene.owners[node]) % PLAYER_COLORS.length : 0;
  };
}
