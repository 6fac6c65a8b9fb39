import { objectEraser, scatterBrush } from '../../../engine/map/edit/object-brushes';
import { objectFits, resourceFits } from '../../../engine/map/edit/placement';
import { resourceBrush, resourceEraser } from '../../../engine/map/edit/resource-brushes';
import { isStartYard } from '../../../engine/map/edit/starts';
import { mixOf, type ObjectKind } from '../object-kinds';
import { RESOURCE_PLACES } from '../wording';
import { brushTool, terrainToKeepTo } from './brush-tool';
import type { ToolContext } from './tool';

const ERASERS = {
  objects: { label: 'erase objects', brush: objectEraser },
  resources: { label: 'erase resources', brush: resourceEraser },
};

function objectWarning(
  { editor }: ToolContext,
  node: number,
  kinds: ObjectKind[],
  onItsOwn: boolean,
): string | undefined {
  if (isStartYard(editor, node)) return 'The ground around a start is kept clear for its headquarters.';
  if (kinds.some(({ object }) => objectFits(editor, node, object, onItsOwn))) return undefined;
  return 'This ground cannot hold the chosen objects.';
}

export const objects = brushTool({
  title: 'Objects',
  shortcut: 'O',
  hint: 'Drag to scatter. Size 1 places one on each node. Shift erases.',
  load(context, aim) {
    if (aim.shift) return ERASERS.objects;
    const { kinds, size, mixedStages, density } = context.options;
    const over = size > 1 ? terrainToKeepTo(context, aim) : undefined;
    const mix = mixOf(kinds, mixedStages && size > 1);
    return {
      label: 'place objects',
      brush: scatterBrush({ mix, density: density / 100, over, random: context.random }),
    };
  },
  warning: (context, { node, shift }) =>
    shift ? undefined : objectWarning(context, node, context.options.kinds, context.options.size === 1),
});

export const dwellers = brushTool({
  title: 'Animals, huts and lairs',
  shortcut: 'U',
  hint: 'Click to place one. Shift erases.',
  radius: () => 0,
  load({ options, content, random }, { shift }) {
    if (shift) return ERASERS.objects;
    const mix = mixOf(options.dwellers, false);
    const label = `place ${mix.length === 1 ? content.objects[mix[0]].name.toLowerCase() : 'objects'}`;
    return { label, brush: scatterBrush({ mix, density: 1, random }) };
  },
  warning: (context, { node, shift }) =>
    shift ? undefined : objectWarning(context, node, context.options.dwellers, true),
});

export const resources = brushTool({
  title: 'Resources',
  shortcut: 'D',
  hint: 'Drag to lay a deposit on the tinted ground. Shift erases.',
  load: ({ options }, { shift }) =>
    shift
      ? ERASERS.resources
      : { label: 'paint resources', brush: resourceBrush(options.resource, options.amount) },
  warning({ editor, content, options }, { node, shift }) {
    if (shift || resourceFits(editor, node, options.resource)) return undefined;
    const { name, ground } = content.resources[options.resource];
    return `${name} can only lie ${RESOURCE_PLACES[ground]}.`;
  },
});

export const erase = brushTool({
  title: 'Erase',
  shortcut: 'E',
  hint: 'Drag to erase.',
  load: ({ options }) => ERASERS[options.erases],
});
