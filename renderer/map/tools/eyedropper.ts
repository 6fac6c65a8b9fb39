import { NONE } from '../../../engine/map/lattice';
import { isDweller, objectKinds } from '../object-kinds';
import type { Aim, Tool, ToolContext } from './tool';

/** Loads the tools with what lies at a spot. Where there is no object or resource, they keep theirs. */
export function pickUp({ editor, content, options }: ToolContext, { node, triangle }: Aim): void {
  const { map } = editor;
  options.terrain = map.terrains[triangle];
  options.level = map.heights[node];
  if (map.resources[node] !== NONE) {
    options.resource = map.resources[node];
    options.amount = Math.max(1, map.amounts[node]);
  }
  for (const object of [...editor.animalsAt(node).map((animal) => animal.object), map.objects[node]]) {
    if (object === NONE) continue;
    options.kinds = [objectKinds(content).find((kind) => kind.object === object) ?? { object, stages: [] }];
    if (isDweller(content.objects[object])) options.dwellers = options.kinds;
  }
}

export const eyedropper: Tool = {
  title: 'Eyedropper',
  shortcut: 'I',
  hint: 'Click to pick up the terrain, height, object and resource. Alt+click does this with any tool.',
  isSingle: true,
  preview: (_context, { node }) => ({ nodes: [node] }),
  press(context, aim) {
    pickUp(context, aim);
    context.putDown();
    return undefined;
  },
};
