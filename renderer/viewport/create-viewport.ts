import type { Scene } from '../../engine/lab/view/scene';
import type { SceneChanges } from '../../engine/lab/view/scene-types';
import type { Area } from '../../engine/map/edit/area';
import { NONE } from '../../engine/map/lattice';
import type { MapData } from '../../engine/map/map-data';
import type { Content } from '../../engine/mod/content';
import { CameraRig, HOME_VIEW, type Pixel } from './camera-rig';
import { REFUSED_COLOR } from './color';
import { atlasTexture } from './drawing/sprite-atlas';
import { FrameLoop } from './frame-loop';
import { Input, NOTHING_PICKED } from './input';
import { Minimaps } from './minimaps';
import { GameClock } from './play/game-clock';
import { createPrimer, type Primer } from './primer';
import { automaticPreset, deviceOf, PRESETS, type ViewSettings } from './quality';
import { Screen } from './screen';
import { Stage } from './stage';
import { latticeAt, nodeNear, pointOf } from './surface';
import type { Axes, CameraState, Ghost, Overlay, Picked, Viewport, ViewportPointer } from './viewport-types';
import { createWorld } from './world';

const HIGHLIGHT_COLOR = '#fff6dc';
const PREVIEW_COLORS = { valid: '#fff1bd', invalid: REFUSED_COLOR };
/** For building what came into view or changed: a frame's share of time, and that of each task between frames. */
const BAKE_MILLISECONDS = { frame: 2, between: 6 };
/** For so long the last picture stays while the next is built. Then it shows as far as it has got. */
const PATIENCE_MILLISECONDS = 250;
/** Shaders get time in 32 bits, which would make movement jerky late in a long game. */
const CLOCK_PERIOD_SECONDS = 3600;

const listOf = (nodes: Iterable<number>): number[] =>
  Array.isArray(nodes) ? (nodes as number[]) : [...nodes];

export interface PrimableViewport extends Viewport {
  readonly canvas: HTMLCanvasElement;
  /** WebGL's name for what draws. */
  readonly device: string;
  /** The canvas has the preset that follows from them as `data-quality`. */
  configure(settings: ViewSettings): void;
  /** Compiles the shaders, before there is a map to show. */
  prime(content: Content): Primer;
}

/** Throws where WebGL 2 cannot be started. */
export function createViewport(canvas: HTMLCanvasElement): PrimableViewport {
  return new WebGlViewport(canvas);
}

class WebGlViewport implements PrimableViewport {
  readonly stats = { frames: 0, drawCalls: 0, triangles: 0, gpuObjects: 0 };
  leftDragPans = false;
  readonly device: string;
  readonly #screen: Screen;
  readonly #loop: FrameLoop;
  readonly #rig = new CameraRig(() => this.#loop.invalidate());
  readonly #input: Input;
  readonly #resizes: ResizeObserver;
  readonly #minimaps = new Minimaps(this.#rig);
  #preset = PRESETS.low;
  #clock = new GameClock();
  #stage: Stage | undefined;
  /** The stage of the latest frame. */
  #drawnStage: Stage | undefined;
  #primer: Primer | undefined;
  #overlay: Overlay | undefined;
  #axes: Axes | undefined;
  #grid = false;
  #contours = false;
  #hidden = true;
  #seconds = 0;
  /** When all in view was last up to date. */
  #bakingSince: number | undefined;
  #bakeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.#screen = new Screen(canvas);
    this.device = deviceOf(this.#screen.gl);
    this.#loop = new FrameLoop(canvas, this.#screen.gl, (seconds) => this.#draw(seconds));
    this.#input = new Input(canvas, this.#rig, this);
    this.#resizes = new ResizeObserver(([{ contentRect }]) => this.#resize(contentRect));
    this.#resizes.observe(canvas);
    canvas.addEventListener('webglcontextrestored', () => this.#change((stage) => stage.uploadAgain()));
  }

  get shape(): MapData | undefined {
    return this.#stage?.world.map;
  }

  configure({ quality, frameCap }: ViewSettings): void {
    const name = quality === 'auto' ? automaticPreset(this.device) : quality;
    this.#preset = PRESETS[name];
    this.canvas.dataset.quality = name;
    this.#loop.pace = { ...this.#preset, frameCap };
    if (this.#stage) this.#loop.invalidate();
  }

  prime(content: Content): Primer {
    return (this.#primer ??= createPrimer(this.#screen, content, this.#preset));
  }

  showMap(map: MapData, content: Content): void {
    this.#show(map, content);
  }

  showScene(scene: Scene, content: Content): void {
    this.#show(scene.map, content, scene);
  }

  nodesChanged(nodes: Iterable<number>): void {
    this.#change((stage) => stage.nodesChanged(listOf(nodes)));
  }

  markersChanged(): void {
    this.#change((stage) => stage.markersChanged());
  }

  sceneChanged(changes: SceneChanges): void {
    if (this.#stage?.sceneChanged(changes) && !this.#hidden) this.#loop.animate();
  }

  setClock(tick: number, ticksPerSecond: number): void {
    if (this.#clock.set(tick, ticksPerSecond, performance.now()) && !this.#hidden) this.#loop.animate();
  }

  setHighlight(nodes: Iterable<number>, color = HIGHLIGHT_COLOR): void {
    if (this.#stage?.setHighlight(nodes, color)) this.#loop.invalidate();
  }

  setSelection(nodes: Area): void {
    this.#change((stage) => stage.setSelection(nodes));
  }

  setPathPreview(path: readonly number[], valid = true): void {
    this.#change((stage) => stage.setPathPreview(path, PREVIEW_COLORS[valid ? 'valid' : 'invalid']));
  }

  setGhosts(ghosts: readonly Ghost[]): void {
    this.#change((stage) => (stage.ghosts = ghosts));
  }

  setOverlay(overlay: Overlay | undefined): void {
    this.#overlay = overlay;
    this.#change((stage) => stage.setOverlay(overlay));
  }

  overlayChanged(nodes: Iterable<number>): void {
    this.#change((stage) => stage.overlayChanged(listOf(nodes)));
  }

  setTint(colors: ReadonlyMap<number, string> | undefined): void {
    this.#change((stage) => stage.setTint(colors));
  }

  setAxes(axes: Axes | undefined): void {
    this.#axes = axes;
    this.#loop.invalidate();
  }

  setContours(visible: boolean): void {
    this.#contours = visible;
    this.#loop.invalidate();
  }

  setGrid(visible: boolean): void {
    this.#grid = visible;
    this.#loop.invalidate();
  }

  focusNode(node: number, distance = this.#rig.state.distance): void {
    if (!this.#stage || node === NONE) return;
    const { x, z } = pointOf(this.#stage.world.map, node);
    this.#rig.set({ x, z, distance });
  }

  getCamera(): CameraState {
    return this.#rig.state;
  }

  setCamera(camera: Partial<CameraState>): void {
    this.#rig.set(camera);
  }

  pick(x: number, y: number): Picked {
    const point = this.#rig.groundAt({ x, y });
    return point && this.#stage ? latticeAt(this.#stage.world.map, point) : NOTHING_PICKED;
  }

  locate(node: number): Pixel {
    const map = this.#stage?.world.map;
    return map ? this.#rig.locate(map, pointOf(map, node)) : { x: NaN, y: NaN };
  }

  onPointer(listener: (event: ViewportPointer) => void): () => void {
    this.#input.listeners.add(listener);
    return () => this.#input.listeners.delete(listener);
  }

  attachMinimap(canvas: HTMLCanvasElement): () => void {
    return this.#minimaps.attach(canvas);
  }

  dispose(): void {
    const drawn = new Set([this.#stage, this.#drawnStage, this.#primer, atlasTexture()]);
    for (const part of [this.#loop, this.#input, this.#minimaps, ...drawn, this.#screen]) part?.dispose();
    this.#resizes.disconnect();
    this.#stage = this.#drawnStage = undefined;
  }

  #show(map: MapData, content: Content, scene?: Scene): void {
    const last = this.#stage;
    // Until it is drawn over, the old stage keeps the compiled shaders alive.
    if (last !== this.#drawnStage) last?.dispose();
    this.#stage = new Stage(createWorld(map, content, scene));
    this.#stage.setOverlay(this.#overlay);
    this.#clock = new GameClock();
    this.#clock.set(scene?.time ?? 0, 0, performance.now());
    // Asking forces a layout, and the observer tells of a view that is showing already.
    if (this.#hidden) this.#resize(this.canvas.getBoundingClientRect());
    this.#rig.relief = map;
    if (last?.world.map.width === map.width && last.world.map.height === map.height) {
      this.#rig.set(this.#rig.state);
      return;
    }
    this.#rig.set(HOME_VIEW);
    this.focusNode(
      map.starts.find((node) => node !== NONE) ?? nodeNear(map, map.width >> 1, map.height >> 1),
    );
  }

  #change(apply: (stage: Stage) => void): void {
    if (this.#stage) apply(this.#stage);
    this.#loop.invalidate();
  }

  #resize({ width, height }: DOMRectReadOnly): void {
    this.#hidden = width * height === 0;
    if (!this.#hidden) this.#rig.resize(width, height);
  }

  #bakeSoon(): void {
    clearTimeout(this.#bakeTimer);
    this.#bakeTimer = setTimeout(() => {
      if (this.#stage?.bake(this.#rig, BAKE_MILLISECONDS.between) === false) this.#bakeSoon();
    });
  }

  #draw(seconds: number): void {
    const [stage, screen, rig, preset] = [this.#stage, this.#screen, this.#rig, this.#preset];
    if (!stage || this.#hidden) return;
    this.#input.advance(seconds);
    const now = performance.now();
    // Before the first picture there is nothing to keep responsive.
    if (stage.bake(rig, this.#drawnStage ? BAKE_MILLISECONDS.frame : Infinity)) this.#bakingSince = undefined;
    else {
      this.#loop.invalidate();
      this.#bakeSoon();
      this.#bakingSince ??= now;
      if (stage !== this.#drawnStage || now - this.#bakingSince < PATIENCE_MILLISECONDS) return;
      this.#bakingSince = now;
    }
    if (this.#clock.isRunning(now)) this.#seconds = (this.#seconds + seconds) % CLOCK_PERIOD_SECONDS;
    stage.prepare(rig, {
      tick: this.#clock.tickAt(now),
      seconds: this.#seconds,
      grid: this.#grid,
      contours: this.#contours,
      axes: this.#axes,
      pixelRatio: screen.fit(rig.size, preset),
      preset,
    });
    screen.draw(stage.group, rig.camera, preset);
    if (stage !== this.#drawnStage) this.#drawnStage?.dispose();
    this.#drawnStage = stage;
    this.#minimaps.show(stage.minimap);

    const { render, memory, programs } = screen.renderer.info;
    Object.assign(this.stats, {
      frames: this.stats.frames + 1,
      drawCalls: render.calls,
      triangles: render.triangles,
      gpuObjects: memory.geometries + memory.textures + (programs?.length ?? 0),
    });
    Object.assign(this.canvas.dataset, this.stats);
    if (this.#clock.isRunning(now)) this.#loop.animate();
  }
}
