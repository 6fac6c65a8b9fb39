import type { Preset, ViewSettings } from './quality';

/** A frame may come this much early, so that a display at the cap's rate loses none to jitter. */
const JITTER_MS = 2;
/** Frames are seen to be finished only at the display's rate, so those up to this long count as quick. */
const SLOW_FRAME_MS = 40;
const MAX_REST_MS = 1000;
const MAX_STEP_SECONDS = 0.1;

export type Pace = Pick<ViewSettings, 'frameCap'> & Pick<Preset, 'playFrames' | 'playShare'>;

/** Draws only when asked, and never faster than the cap or the graphics card allow. */
export class FrameLoop {
  pace: Pace = { frameCap: Infinity, playFrames: Infinity, playShare: 1 };
  #request: number | undefined;
  #urgent = false;
  #lastStart = -Infinity;
  #restUntil = 0;
  #fence: WebGLSync | null = null;

  constructor(
    /** Has the attribute `data-drawing` while a frame is due. */
    readonly canvas: HTMLCanvasElement,
    readonly gl: WebGL2RenderingContext,
    /** Gets the real seconds since the last frame. */
    readonly draw: (seconds: number) => void,
  ) {}

  /** For what the user did. */
  invalidate(): void {
    this.#urgent = true;
    this.animate();
  }

  /** For what a running game did. After a slow frame it rests, to leave the processor to the game. */
  animate(): void {
    this.#wake();
    this.canvas.toggleAttribute('data-drawing', true);
  }

  dispose(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
  }

  #wake(): void {
    this.#request ??= requestAnimationFrame((now) => this.#tick(now));
  }

  #tick(now: number): void {
    this.#request = undefined;
    // Frames that queue up behind a slow one would only add lag.
    if (this.#isBusy(now)) return this.#wake();
    if (!this.canvas.hasAttribute('data-drawing')) return;
    const elapsed = now - this.#lastStart;
    const { frameCap, playFrames } = this.pace;
    const gap = 1000 / (this.#urgent ? frameCap : Math.min(frameCap, playFrames)) - JITTER_MS;
    if (elapsed < gap || (!this.#urgent && now < this.#restUntil)) return this.#wake();

    this.#urgent = false;
    this.#lastStart = now;
    this.draw(Math.min(elapsed / 1000, MAX_STEP_SECONDS));
    this.#fence = this.gl.fenceSync(this.gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    this.gl.flush();
    this.canvas.toggleAttribute('data-drawing', this.#request !== undefined);
    // It watches the frame to its end, to learn how long it took.
    this.#wake();
  }

  #isBusy(now: number): boolean {
    const { gl } = this;
    if (!this.#fence) return false;
    if (gl.getSyncParameter(this.#fence, gl.SYNC_STATUS) === gl.UNSIGNALED) return true;
    gl.deleteSync(this.#fence);
    this.#fence = null;
    const took = now - this.#lastStart;
    const rest = took / this.pace.playShare - took;
    this.#restUntil = took > SLOW_FRAME_MS ? now + Math.min(rest, MAX_REST_MS) : 0;
    return false;
  }
}
