import type { CameraRig } from './camera-rig';
import type { MinimapImage } from './minimap-image';
import { MinimapView } from './minimap-view';

/** The minimaps of one view. It comes back by itself to those that have more to show. */
export class Minimaps {
  readonly #views = new Set<MinimapView>();
  #image: MinimapImage | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly rig: CameraRig) {}

  /** Returns the function that lets go of the canvas. */
  attach(canvas: HTMLCanvasElement): () => void {
    const view = new MinimapView(canvas, this.rig, () => this.#draw());
    this.#views.add(view);
    return () => {
      this.#views.delete(view);
      view.dispose();
    };
  }

  /** In a task of its own, so that a frame does not wait for it to be painted. */
  show(image: MinimapImage): void {
    this.#image = image;
    this.#drawAfter(0);
  }

  dispose(): void {
    for (const view of this.#views) view.dispose();
    clearTimeout(this.#timer);
    this.#image = undefined;
  }

  #draw(): void {
    const image = this.#image;
    const waits = image ? [...this.#views].flatMap((view) => view.draw(image) ?? []) : [];
    if (waits.length > 0) this.#drawAfter(Math.min(...waits));
  }

  #drawAfter(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#draw(), milliseconds);
  }
}
