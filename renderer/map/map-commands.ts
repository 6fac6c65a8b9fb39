import ArrowDownToLine from '@lucide/svelte/icons/arrow-down-to-line';
import ArrowUpFromLine from '@lucide/svelte/icons/arrow-up-from-line';
import Castle from '@lucide/svelte/icons/castle';
import Equal from '@lucide/svelte/icons/equal';
import Eraser from '@lucide/svelte/icons/eraser';
import Gem from '@lucide/svelte/icons/gem';
import Grid from '@lucide/svelte/icons/grid-3x3';
import Hand from '@lucide/svelte/icons/hand';
import LandPlot from '@lucide/svelte/icons/land-plot';
import Paintbrush from '@lucide/svelte/icons/paintbrush';
import Pickaxe from '@lucide/svelte/icons/pickaxe';
import Redo from '@lucide/svelte/icons/redo-2';
import Trees from '@lucide/svelte/icons/trees';
import Undo from '@lucide/svelte/icons/undo-2';
import Waves from '@lucide/svelte/icons/waves-horizontal';
import { MAX_BRUSH_RADIUS } from '../../engine/map/edit/brush';
import { app } from '../shell/app.svelte';
import type { Command } from '../shell/commands.svelte';
import type { Icon } from '../ui/icon';
import type { MapDocument } from './map-document.svelte';
import { TOOL_GROUPS, type ToolId, TOOLS } from './tools/tools';
import type { Workbench } from './workbench.svelte';

const TOOL_ICONS: Record<ToolId, Icon> = {
  look: Hand,
  raise: ArrowUpFromLine,
  lower: ArrowDownToLine,
  smooth: Waves,
  flatten: Equal,
  terrain: Paintbrush,
  objects: Trees,
  resources: Pickaxe,
  erase: Eraser,
  starts: Castle,
};

/** The commands of the map workspace. `endGesture` lets go of the map before the history moves. */
export function mapCommands(document: MapDocument, bench: Workbench, endGesture: () => void): Command[] {
  return [...historyCommands(document, endGesture), ...toolCommands(bench), ...viewCommands(bench)].map(
    (command) => Object.assign(command, { when: () => app.workspace === 'map' }),
  );
}

function historyCommands(document: MapDocument, endGesture: () => void): Command[] {
  const undoable = (): string | undefined => document.live.openStep ?? document.live.history.latest?.label;
  const redoable = (): string | undefined => document.live.history.next?.label;
  const step = (way: 'undo' | 'redo') => (): void => {
    endGesture();
    document.editor[way]();
  };
  return [
    {
      id: 'map.undo',
      get title() {
        return `Undo ${undoable() ?? ''}`.trim();
      },
      menu: 'Edit',
      shortcuts: ['Mod+Z'],
      icon: Undo,
      enabled: () => undoable() !== undefined,
      run: step('undo'),
    },
    {
      id: 'map.redo',
      get title() {
        return `Redo ${redoable() ?? ''}`.trim();
      },
      menu: 'Edit',
      shortcuts: ['Mod+Shift+Z', 'Mod+Y'],
      icon: Redo,
      enabled: () => redoable() !== undefined,
      run: step('redo'),
    },
  ];
}

function toolCommands(bench: Workbench): Command[] {
  const { options } = bench;
  const tools = TOOL_GROUPS.flatMap((ids, group) =>
    ids.map((id): Command => ({
      id: `map.tool.${id}`,
      title: TOOLS[id].title,
      menu: 'Tools',
      group,
      shortcuts: [TOOLS[id].shortcut],
      icon: TOOL_ICONS[id],
      checked: () => bench.tool === id,
      run: () => bench.choose(id),
    })),
  );
  const sizing = { menu: 'Tools', group: TOOL_GROUPS.length } as const;
  return [
    ...tools,
    {
      ...sizing,
      id: 'map.largerBrush',
      title: 'Larger brush',
      shortcuts: [']'],
      enabled: () => options.size <= MAX_BRUSH_RADIUS,
      run: () => options.size++,
    },
    {
      ...sizing,
      id: 'map.smallerBrush',
      title: 'Smaller brush',
      shortcuts: ['['],
      enabled: () => options.size > 1,
      run: () => options.size--,
    },
  ];
}

function viewCommands(bench: Workbench): Command[] {
  const view = { menu: 'View', group: 1 } as const;
  return [
    {
      ...view,
      id: 'map.buildSpace',
      title: 'Show build space',
      shortcuts: ['B'],
      icon: LandPlot,
      checked: () => bench.overlay === 'buildSpace',
      run: () => bench.toggleOverlay('buildSpace'),
    },
    {
      ...view,
      id: 'map.resources',
      title: 'Show resources',
      shortcuts: ['Shift+D'],
      icon: Gem,
      checked: () => bench.overlay === 'resources',
      run: () => bench.toggleOverlay('resources'),
    },
    {
      ...view,
      id: 'map.grid',
      title: 'Show grid',
      shortcuts: ['G'],
      icon: Grid,
      checked: () => bench.grid,
      run: () => (bench.grid = !bench.grid),
    },
  ];
}
