import { flatten, lower, raise, smooth } from './height-tools';
import { erase, objects, resources, terrain } from './paint-tools';
import { starts } from './start-tool';
import type { Tool } from './tool';

/** Changes nothing. The view does the panning. */
const look: Tool = {
  title: 'Look around',
  shortcut: 'H',
  hint: 'Drag to move the view. With any tool, the right button pans, the middle one orbits and the wheel zooms.',
  preview: (_context, { node }) => ({ nodes: [node] }),
  press: () => undefined,
};

export const TOOLS = { look, raise, lower, smooth, flatten, terrain, objects, resources, erase, starts };

export type ToolId = keyof typeof TOOLS;

export const TOOL_GROUPS: ToolId[][] = [
  ['look'],
  ['raise', 'lower', 'smooth', 'flatten'],
  ['terrain', 'objects', 'resources', 'erase'],
  ['starts'],
];
