/** Just under a 60th of a second, so that a 60 Hz display loses no frame to jitter. */
const MIN_FRAME_MS = 15;
const SLOW_FRAME_MS = 50;
const MAX_STEP_SECONDS = 0.1;

/** Draws only when asked, and never faster than the cap or the graphics card allow. */
export class FrameLoop {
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
    if (this.#request !== undefined) return;
    this.#request = requestAnimationFrame((now) => this.#tick(now));
    this.canvas.toggleAttribute('data-drawing', true);
  }

  dispose(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
  }

  #tick(now: number): void {
    this.#request = undefined;
    const elapsed = now - this.#lastStart;
    if (this.#isBusy(now) || elapsed < MIN_FRAME_MS || (!this.#urgent && now < this.#restUntil)) {
      this.animate();
      return;
    }
    this.#urgent = false;
    this.#lastStart = now;
    this.draw(Math.min(elapsed / 1000, MAX_STEP_SECONDS));
    this.#fence = this.gl.fenceSync(this.gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    this.gl.flush();
    this.canvas.toggleAttribute('data-drawing', this.#request !== undefined);
  }

  /** Frames that queue up behind a slow one would only add lag. */
  #isBusy(now: number): boolean {
    const { gl } = this;
    if (!this.#fence) return false;
    if (gl.getSyncParameter(this.#fence, gl.SYNC_STATUS) === gl.UNSIGNALED) return true;
    gl.deleteSync(this.#fence);
    this.#fence = null;
    const took = now - this.#lastStart;
    this.#restUntil = took > SLOW_FRAME_MS ? now + Math.min(took, 500) : 0;
    return false;
  }
}
