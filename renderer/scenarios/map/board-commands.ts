import CircleDashed from '@lucide/svelte/icons/circle-dashed';
import House from '@lucide/svelte/icons/house';
import MousePointer from '@lucide/svelte/icons/mouse-pointer-2';
import Route from '@lucide/svelte/icons/route';
import Trash from '@lucide/svelte/icons/trash-2';
import { valueAt } from '../../../engine/mod/json-file';
import { mod } from '../../mod/open-mod.svelte';
import type { Command } from '../../shell/commands.svelte';
import { removeItem } from '../actions';
import { editor } from '../editor.svelte';
import type { Board } from './board.svelte';

export const TOOLS = [
  {
    id: 'select',
    name: 'Select',
    keys: ['V', 'Escape'],
    icon: MousePointer,
    hint: 'Click a building, road or region to choose it, and drag to move it.',
  },
  { id: 'building', name: 'Building', keys: ['B'], icon: House, hint: 'Click one of the marked plots.' },
  {
    id: 'road',
    name: 'Road',
    keys: ['R'],
    icon: Route,
    hint: 'Click the building or place where the road begins.',
  },
  {
    id: 'region',
    name: 'Region',
    keys: ['G'],
    icon: CircleDashed,
    hint: 'Drag from the region’s centre to its edge.',
  },
] as const;

const workspaces = ['scenarios'] as const;

export const boardCommands = (board: Board): Command[] => [
  ...TOOLS.map(({ id, name, keys, icon }): Command => ({
    id: `scenarios.tool.${id}`,
    title: `${name} tool`,
    menu: 'Tools',
    group: 1,
    workspaces,
    shortcuts: [...keys],
    icon,
    enabled: () => id === 'select' || !mod.readOnly,
    checked: () => board.tool === id,
    run: () => board.choose(id),
  })),
  {
    id: 'scenarios.removePlaced',
    title: 'Remove from the map',
    menu: 'Edit',
    group: 2,
    workspaces,
    shortcuts: ['Delete', 'Backspace'],
    icon: Trash,
    enabled: () =>
      !mod.readOnly &&
      editor.view.item !== undefined &&
      valueAt(editor.fields, editor.view.item) !== undefined,
    run: () => editor.view.item && removeItem(String(editor.view.item[0]), editor.view.item[1]),
  },
];
