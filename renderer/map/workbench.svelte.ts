import { app } from '../shell/app.svelte';
import { defaultOptions } from './tools/tool-options';
import type { ToolId } from './tools/tools';

export type OverlayId = 'buildSpace' | 'resources';

/** The user's choice of tool and view, which outlasts the map that is open. */
export class Workbench {
  tool = $state<ToolId>('terrain');
  readonly options = $state(defaultOptions(app.content));
  overlay = $state<OverlayId>();
  grid = $state(false);

  choose(tool: ToolId): void {
    this.tool = tool;
    this.options.movingPlayer = undefined;
  }

  toggleOverlay(overlay: OverlayId): void {
    this.overlay = this.overlay === overlay ? undefined : overlay;
  }
}
