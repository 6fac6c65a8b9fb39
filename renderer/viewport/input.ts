import { NONE } from '../../engine/map/lattice';
import { type CameraRig, HOME_VIEW, type Pixel } from './camera-rig';
import type { Picked, ViewportPointer } from './viewport-types';

/** A press that moves fewer pixels than this is a click. */
const CLICK_SLACK = 4;
const ORBIT_PER_PIXEL = 0.005;
const ZOOM_PER_PIXEL = 0.0015;
/** A touchpad's pinch arrives as a wheel with Ctrl, in much smaller steps. */
const ZOOM_PER_PINCH_PIXEL = 0.01;
const PIXELS_PER_LINE = 33;
const KEY_PIXELS_PER_SECOND = 800;
const KEY_ZOOM = 1.25;
/** How long a key counts as held at once, so that the shortest tap moves the view. */
const TAP_SECONDS = 0.04;

const ARROWS: Record<string, Pixel | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export const NOTHING_PICKED: Picked = { node: NONE, triangle: NONE };

/** `undecided` is a left press that becomes a pan if it moves, and a click if it does not. */
type Gesture = 'none' | 'tool' | 'undecided' | 'pan' | 'orbit';

export interface InputTarget {
  readonly leftDragPans: boolean;
  pick(x: number, y: number): Picked;
}

/** Turns the pointer and keys into camera moves, and into events for the tool. */
export class Input {
  readonly listeners = new Set<(event: ViewportPointer) => void>();
  readonly #stop = new AbortController();
  readonly #arrows = new Map<string, Pixel>();
  #orbiting = false;
  #gesture: Gesture = 'none';
  #last: Pixel = { x: 0, y: 0 };

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly rig: CameraRig,
    readonly target: InputTarget,
  ) {
    const options = { signal: this.#stop.signal, passive: false };
    canvas.addEventListener('pointerdown', (event) => this.#press(event), options);
    canvas.addEventListener('pointermove', (event) => this.#move(event), options);
    canvas.addEventListener('pointerup', (event) => this.#release(event, 'up'), options);
    canvas.addEventListener('pointercancel', (event) => this.#release(event, 'cancel'), options);
    canvas.addEventListener('lostpointercapture', (event) => this.#release(event, 'cancel'), options);
    canvas.addEventListener('pointerleave', (event) => this.#send('leave', event), options);
    canvas.addEventListener('wheel', (event) => this.#wheel(event), options);
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    canvas.addEventListener('keydown', (event) => this.#key(event), options);
    canvas.addEventListener('keyup', (event) => this.#arrows.delete(event.key), options);
    canvas.addEventListener('blur', () => this.#arrows.clear(), options);
    canvas.addEventListener('blur', () => canvas.style.removeProperty('outline'), options);
  }

  /** Moves the camera for the arrow keys that are held. */
  advance(seconds: number): void {
    const { rig } = this;
    const pixels = seconds * KEY_PIXELS_PER_SECOND;
    for (const { x, y } of this.#arrows.values()) {
      const middle = this.#middle();
      if (this.#orbiting) rig.orbit((x * pixels * ORBIT_PER_PIXEL) / 2, (-y * pixels * ORBIT_PER_PIXEL) / 4);
      else rig.drag(middle, { x: middle.x - x * pixels, y: middle.y - y * pixels });
    }
  }

  dispose(): void {
    this.#stop.abort();
  }

  #press(event: PointerEvent): void {
    if (this.#gesture !== 'none' || event.button > 2) return;
    event.preventDefault();
    this.canvas.focus({ preventScroll: true });
    // The focus ring is for who came by keyboard, but a browser also draws it for a focus by script.
    this.canvas.style.outline = 'none';
    this.canvas.setPointerCapture(event.pointerId);
    this.#last = pixelOf(event);
    if (event.button === 0) this.#gesture = this.target.leftDragPans ? 'undecided' : 'tool';
    else this.#gesture = event.button === 1 || event.shiftKey ? 'orbit' : 'pan';
    if (this.#gesture === 'tool') this.#send('down', event);
  }

  #move(event: PointerEvent): void {
    const [from, to] = [this.#last, pixelOf(event)];
    if (this.#gesture === 'undecided') {
      if (Math.hypot(to.x - from.x, to.y - from.y) < CLICK_SLACK) return;
      this.#gesture = 'pan';
    }
    this.#last = to;
    if (this.#gesture === 'pan') this.rig.drag(from, this.#withinView(to));
    else if (this.#gesture === 'orbit') {
      this.rig.orbit((from.x - to.x) * ORBIT_PER_PIXEL, (to.y - from.y) * ORBIT_PER_PIXEL);
    } else this.#send('move', event);
  }

  #release(event: PointerEvent, type: 'up' | 'cancel'): void {
    if (this.#gesture === 'undecided' && type === 'up') {
      this.#gesture = 'tool';
      this.#send('down', event);
    }
    const wasTool = this.#gesture === 'tool';
    this.#gesture = 'none';
    if (wasTool) this.#send(type, event);
  }

  #wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
    const rate = event.ctrlKey && Math.abs(pixels) < 50 ? ZOOM_PER_PINCH_PIXEL : ZOOM_PER_PIXEL;
    this.rig.zoom(Math.exp(pixels * rate), pixelOf(event));
  }

  #key(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) {
      this.#orbiting = event.shiftKey;
      this.#arrows.set(event.key, arrow);
      if (!event.repeat) this.advance(TAP_SECONDS);
    } else if (event.key === '+' || event.key === '=') this.rig.zoom(1 / KEY_ZOOM, this.#middle());
    else if (event.key === '-') this.rig.zoom(KEY_ZOOM, this.#middle());
    // Also with Shift, since a game's timeline takes the plain key.
    else if (event.key === 'Home') this.rig.set(HOME_VIEW);
    else return;
    event.preventDefault();
  }

  #send(type: ViewportPointer['type'], event: PointerEvent): void {
    const { x, y } = this.#withinView(pixelOf(event));
    const pointer = {
      type,
      ...(type === 'leave' ? NOTHING_PICKED : this.target.pick(x, y)),
      pressed: this.#gesture === 'tool',
      shift: event.shiftKey,
      alt: event.altKey,
      ctrl: event.ctrlKey || event.metaKey,
    };
    for (const listener of this.listeners) listener(pointer);
  }

  #middle(): Pixel {
    return { x: this.rig.size.width / 2, y: this.rig.size.height / 2 };
  }

  /** A captured pointer can go far above the canvas, where its ray would reach for the horizon. */
  #withinView({ x, y }: Pixel): Pixel {
    return { x, y: Math.max(y, -this.rig.size.height / 8) };
  }
}

function pixelOf(event: MouseEvent): Pixel {
  return { x: event.offsetX, y: event.offsetY };
}
