import { app } from '../shell/app.svelte';
import { defaultOptions } from './tools/tool-options';
import type { ToolId } from './tools/tools';

export type OverlayId = 'buildSpace' | 'resources';

/** The user's choice of tool and view, which outlasts the map that is open. */
export class Workbench {
  tool = $state<ToolId>('terrain');
  readonly options = $state(defaultOptions(app.content));
  grid = $state(false);
  // Work on resources has an overlay of its own, so that they show without being asked for.
  readonly #overlays = $state<{ usual?: OverlayId; underground?: OverlayId }>({ underground: 'resources' });
  readonly #work = $derived(
    this.tool === 'resources' || (this.tool === 'erase' && this.options.erases === 'resources')
      ? 'underground'
      : 'usual',
  );

  get overlay(): OverlayId | undefined {
    return this.#overlays[this.#work];
  }

  choose(tool: ToolId): void {
    this.tool = tool;
    this.options.movingPlayer = undefined;
  }

  toggleOverlay(overlay: OverlayId): void {
    this.#overlays[this.#work] = this.overlay === overlay ? undefined : overlay;
  }
}
