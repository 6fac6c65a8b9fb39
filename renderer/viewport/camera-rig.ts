import { MathUtils, PerspectiveCamera, Plane, Ray, Vector3 } from 'three';
import { castRay } from './picking';
import { heightAt, type Relief, ROW_STEP, shortestWay, type Point } from './surface';
import type { CameraState } from './viewport-types';

const FIELD_OF_VIEW = 30;
const MIN_DISTANCE = 6;
const MAX_DISTANCE = 300;
const MIN_PITCH = 0.5;
/** Far out, a flat angle would bring too much of the map into view. */
const MIN_FAR_PITCH = 0.85;
const MAX_PITCH = Math.PI / 2 - 0.02;
const EYE_CLEARANCE = 2;

export const HOME_VIEW = { distance: 34, yaw: 0, pitch: 0.84 };

/** Straight down on the middle of a rectangle that starts at the first node, with all of it in a square view. */
export function viewFromAbove(width: number, depth: number): CameraState {
  const distance = (Math.max(width, depth) * 0.55) / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
  return { x: width / 2, z: depth / 2, distance, yaw: 0, pitch: MAX_PITCH };
}

/** A position in CSS pixels from the canvas's top left. */
export interface Pixel {
  x: number;
  y: number;
}

/** A camera that circles a spot on the ground. */
export class CameraRig {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  readonly size = { width: 1, height: 1 };
  #state: CameraState = { x: 0, z: 0, ...HOME_VIEW };
  /** The height that it looks at. It stays put while the ground is edited, or the view would bob. */
  #level = 0;
  relief: Relief | undefined;

  constructor(readonly onChange: () => void) {}

  get state(): CameraState {
    return { ...this.#state };
  }

  /** CSS pixels per step, one step in front of the eye. */
  get focalLength(): number {
    return this.size.height / 2 / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
  }

  get pixelsPerStep(): number {
    return this.focalLength / this.#state.distance;
  }

  resize(width: number, height: number): void {
    Object.assign(this.size, { width, height });
    this.#move({}, 0);
  }

  set(change: Partial<CameraState>): void {
    this.#move(change, change.x === undefined && change.z === undefined ? 0 : 1);
  }

  /** Slides the view so that the ground under one pixel comes to lie under another. */
  drag(from: Pixel, to: Pixel): void {
    const level = this.groundAt(from)?.y ?? this.#level;
    this.#slide(this.levelAt(from, level).sub(this.levelAt(to, level)));
  }

  /** Keeps the ground under the pixel where it is. */
  zoom(factor: number, pixel: Pixel): void {
    const anchor = this.groundAt(pixel) ?? this.levelAt(pixel);
    this.#move({ distance: this.#state.distance * factor }, 0);
    this.#slide(anchor.clone().sub(this.levelAt(pixel, anchor.y)));
  }

  orbit(yaw: number, pitch: number): void {
    this.set({ yaw: this.#state.yaw + yaw, pitch: this.#state.pitch + pitch });
  }

  groundAt(pixel: Pixel): Vector3 | undefined {
    return this.relief && castRay(this.relief, this.#rayThrough(pixel));
  }

  /** Where a pixel's ray meets a level plane; the eye, if that is already below it. */
  levelAt(pixel: Pixel, level = this.#level): Vector3 {
    const plane = new Plane(new Vector3(0, 1, 0), -level);
    return this.#rayThrough(pixel).intersectPlane(plane, new Vector3()) ?? this.camera.position.clone();
  }

  /** The view's four corners on a level plane. */
  footprint(level = this.#level): Vector3[] {
    const { width, height } = this.size;
    const corners = [0, 1, 3, 2].map((corner) => ({ x: (corner & 1) * width, y: (corner >> 1) * height }));
    return corners.map((corner) => this.levelAt(corner, level));
  }

  /** Where the copy of a point that is nearest to the middle of the view is drawn. */
  locate(relief: Relief, point: Point): Pixel {
    const way = shortestWay(relief, this.#state, point);
    const { x, y } = new Vector3(this.#state.x + way.x, point.y, this.#state.z + way.z).project(this.camera);
    return { x: ((x + 1) / 2) * this.size.width, y: ((1 - y) / 2) * this.size.height };
  }

  #rayThrough({ x, y }: Pixel): Ray {
    const { position } = this.camera;
    const point = new Vector3((x / this.size.width) * 2 - 1, 1 - (y / this.size.height) * 2, 0.5);
    return new Ray(position.clone(), point.unproject(this.camera).sub(position).normalize());
  }

  #slide(way: Vector3): void {
    this.#move({ x: this.#state.x + way.x, z: this.#state.z + way.z }, 0);
    // Sliding along the line of sight to the ground changes no pixel, and gives the next orbit its pivot.
    const middle = this.groundAt({ x: this.size.width / 2, y: this.size.height / 2 });
    if (middle)
      this.#move({ x: middle.x, z: middle.z, distance: middle.distanceTo(this.camera.position) }, 1);
  }

  #move(change: Partial<CameraState>, settle: 0 | 1): void {
    const { relief, camera } = this;
    if (!relief) return;
    const state = (this.#state = limited({ ...this.#state, ...change }, relief));
    if (settle) this.#level = heightAt(relief, state);
    const target = new Vector3(state.x, this.#level, state.z);
    camera.position.setFromSphericalCoords(state.distance, Math.PI / 2 - state.pitch, state.yaw).add(target);
    camera.position.y = Math.max(camera.position.y, heightAt(relief, camera.position) + EYE_CLEARANCE);
    camera.lookAt(target);
    camera.aspect = this.size.width / this.size.height;
    camera.near = state.distance / 12;
    camera.far = state.distance * 3 + 100;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    this.onChange();
  }
}

function limited(state: CameraState, { width, height, wrapX, wrapY }: Relief): CameraState {
  const keep = (value: number, length: number, wraps: boolean): number =>
    wraps ? MathUtils.euclideanModulo(value, length) : MathUtils.clamp(value, 0, length - 1);
  const furthest = Math.min(MAX_DISTANCE, Math.max(width, height, 24) * (wrapX && wrapY ? 1.6 : 2));
  const distance = MathUtils.clamp(state.distance, MIN_DISTANCE, furthest);
  const flattest = MathUtils.lerp(MIN_PITCH, MIN_FAR_PITCH, distance / MAX_DISTANCE);
  return {
    x: keep(state.x, width, wrapX),
    z: keep(state.z, height * ROW_STEP, wrapY),
    distance,
    yaw: state.yaw,
    pitch: MathUtils.clamp(state.pitch, flattest, MAX_PITCH),
  };
}
