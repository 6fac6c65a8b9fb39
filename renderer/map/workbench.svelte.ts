import { app } from '../shell/app.svelte';
import type { OverlayId } from './overlays/overlays';
import { defaultOptions } from './tools/tool-options';
import type { ToolId } from './tools/tools';

const SIZED_TOOLS: ToolId[] = [
  'raise',
  'lower',
  'smooth',
  'flatten',
  'noise',
  'ramp',
  'objects',
  'resources',
  'erase',
];

/** The user's choice of tool and view, which outlasts the map that is open. */
export class Workbench {
  tool = $state<ToolId>('terrain');
  readonly options = $state(defaultOptions(app.content));
  grid = $state(false);
  showsAnalysis = $state(false);
  showsHistory = $state(false);
  dialog = $state<'properties' | 'resize' | 'shift'>();
  #previousTool: ToolId = 'terrain';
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

  /** The options that hold the size of the tool in hand, if it has one. */
  get sized(): { size: number } | undefined {
    const { tool, options } = this;
    if (tool === 'river' || tool === 'ridge') return options[tool];
    if (tool === 'terrain') return options.paints === 'nodes' ? options : undefined;
    if (tool === 'select') return options.selects === 'brush' ? options : undefined;
    return SIZED_TOOLS.includes(tool) ? options : undefined;
  }

  putDown(): void {
    this.choose(this.#previousTool);
  }

  choose(tool: ToolId): void {
    if (tool !== this.tool) this.#previousTool = this.tool;
    this.tool = tool;
    this.options.movingPlayer = undefined;
  }

  toggleOverlay(overlay: OverlayId): void {
    this.#overlays[this.#work] = this.overlay === overlay ? undefined : overlay;
  }
}
