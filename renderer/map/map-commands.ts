import Grid from '@lucide/svelte/icons/grid-3x3';
import Move from '@lucide/svelte/icons/move';
import Redo from '@lucide/svelte/icons/redo-2';
import HistoryIcon from '@lucide/svelte/icons/rotate-ccw-clock';
import Scaling from '@lucide/svelte/icons/scaling';
import Settings from '@lucide/svelte/icons/settings-2';
import Scale from '@lucide/svelte/icons/scale';
import Sliders from '@lucide/svelte/icons/sliders-horizontal';
import Undo from '@lucide/svelte/icons/undo-2';
import type { Command } from '../shell/commands.svelte';
import { worthDock } from '../tables/worth-dock.svelte';
import { WORTH_TABLES } from '../tables/worth-tables';
import type { MapDocument } from './map-document.svelte';
import { OVERLAY_IDS, OVERLAYS } from './overlays/overlays';
import { selectionCommands } from './selection-commands';
import { toolCommands } from './tools/tool-commands';
import type { Workbench } from './workbench.svelte';

/** The commands of the map workspace. `endGesture` lets go of the map before the history moves. */
export function mapCommands(document: MapDocument, bench: Workbench, endGesture: () => void): Command[] {
  return [
    ...historyCommands(document, endGesture),
    ...selectionCommands(document, bench),
    ...shapeCommands(bench),
    ...toolCommands(document, bench),
    ...viewCommands(bench),
  ].map((command) => Object.assign(command, { workspaces: ['map'] as const }));
}

function historyCommands(document: MapDocument, endGesture: () => void): Command[] {
  const undoable = (): string | undefined => document.live.openStep ?? document.live.history.latest?.label;
  const redoable = (): string | undefined => document.live.history.next?.label;
  const step = (way: 'undo' | 'redo') => (): void => {
    endGesture();
    document.step(way);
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

function shapeCommands(bench: Workbench): Command[] {
  const dialogs = [
    { dialog: 'properties', title: 'Map properties…', icon: Settings, shortcuts: ['Alt+Enter'] },
    { dialog: 'resize', title: 'Resize the map…', icon: Scaling, shortcuts: ['Alt+R'] },
    { dialog: 'shift', title: 'Shift the origin…', icon: Move, shortcuts: ['Alt+O'] },
  ] as const;
  return [
    {
      id: 'map.history',
      title: 'Show history',
      menu: 'Edit',
      shortcuts: ['Shift+H'],
      icon: HistoryIcon,
      checked: () => bench.showsHistory,
      run: () => (bench.showsHistory = !bench.showsHistory),
    },
    ...dialogs.map(({ dialog, shortcuts, ...face }): Command => ({
      ...face,
      id: `map.${dialog}`,
      menu: 'Edit',
      group: 3,
      shortcuts: [...shortcuts],
      run: () => (bench.dialog = dialog),
    })),
  ];
}

function viewCommands(bench: Workbench): Command[] {
  const view = { menu: 'View', group: 1 } as const;
  return [
    ...OVERLAY_IDS.map((id) => ({
      ...view,
      id: `map.${id}`,
      title: OVERLAYS[id].title,
      shortcuts: [OVERLAYS[id].shortcut],
      icon: OVERLAYS[id].icon,
      checked: () => bench.overlay === id,
      run: () => bench.toggleOverlay(id),
    })),
    {
      ...view,
      id: 'map.worthTables',
      title: 'Edit the tables of site worth',
      icon: Sliders,
      checked: () => worthDock.path !== undefined,
      run: () => (worthDock.path = worthDock.path ? undefined : WORTH_TABLES[0].value),
    },
    {
      ...view,
      id: 'map.analysis',
      title: 'Analyze starts and problems',
      shortcuts: ['Shift+A'],
      icon: Scale,
      checked: () => bench.showsAnalysis,
      run: () => (bench.showsAnalysis = !bench.showsAnalysis),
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
