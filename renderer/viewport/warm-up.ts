import type { Content } from '../../engine/mod/content';
import { createViewport, type PrimableViewport } from './create-viewport';
import { libraryOf } from './models/library';
import { silhouetteOf } from './models/silhouette';
import { viewSettings } from './view-settings.svelte';

const FIRST_PAINT_MILLISECONDS = 50;

let spare: PrimableViewport | undefined;

function newViewport(): PrimableViewport {
  const viewport = createViewport(document.createElement('canvas'));
  viewport.configure(viewSettings);
  viewSettings.device = viewport.device;
  return viewport;
}

/** A view whose canvas is not yet in the page. Throws where WebGL 2 cannot be started. */
export function takeViewport(): PrimableViewport {
  const viewport = spare ?? newViewport();
  spare = undefined;
  return viewport;
}

/** Does the part of a first frame's work that needs no content, for the time in which that is awaited. */
export function warmUpEarly(): void {
  try {
    spare ??= newViewport();
  } catch {
    // The view says why, once there is a map to show.
  }
}

/** Compiles the shaders on the graphics card's side, while the page goes on with other work. */
export function prime(content: Content): void {
  spare?.configure(viewSettings);
  spare?.prime(content);
}

/** Does, in short steps, the work that the first frame of any map needs. Returns the way to stop. */
export function warmUp(content: Content): () => void {
  const steps = warmUpSteps(content);
  // Idle callbacks would not do: a page that draws nothing may wait seconds for one.
  const work = (): void => {
    if (!steps.next().done) timer = setTimeout(work);
  };
  let timer = setTimeout(work, FIRST_PAINT_MILLISECONDS);
  return () => clearTimeout(timer);
}

function* warmUpSteps(content: Content): Generator<unknown> {
  yield warmUpEarly();
  yield prime(content);
  yield spare?.prime(content).draw();
  for (const object of content.objects.keys()) yield silhouetteOf(libraryOf(content).of('objects', object));
}
