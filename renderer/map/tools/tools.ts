import { eyedropper } from './eyedropper';
import { harbours } from './harbour-tool';
import { flatten, level, lower, noise, raise, smooth } from './height-tools';
import { ramp, ridge, river } from './line-tools';
import { dwellers, erase, objects, resources } from './paint-tools';
import { paste, select } from './select-tools';
import { starts } from './start-tool';
import { fill, terrain } from './terrain-tools';
import type { Tool } from './tool';

/** Changes nothing. The view does the panning. */
const look: Tool = {
  title: 'Look around',
  shortcut: 'H',
  hint: 'Drag to move the view. With any tool, the right button pans, the middle one orbits and the wheel zooms.',
  isSingle: true,
  preview: (_context, { node }) => ({ nodes: [node] }),
  press: () => undefined,
};

const GROUPS = [
  { look, eyedropper, select, paste },
  { raise, lower, smooth, flatten, noise, ramp, level },
  { terrain, fill, river, ridge },
  { objects, dwellers, resources, erase },
  { starts, harbours },
] as const;

export const TOOLS = { ...GROUPS[0], ...GROUPS[1], ...GROUPS[2], ...GROUPS[3], ...GROUPS[4] };

export type ToolId = keyof typeof TOOLS;

export const TOOL_GROUPS = GROUPS.map((group) => Object.keys(group) as ToolId[]);
