import { objectEraser, scatterBrush } from '../../../engine/map/edit/object-brushes';
import { objectFits, resourceFits } from '../../../engine/map/edit/placement';
import { resourceBrush, resourceEraser } from '../../../engine/map/edit/resource-brushes';
import { isStartYard } from '../../../engine/map/edit/starts';
import { terrainBrush } from '../../../engine/map/edit/terrain-brush';
import { mixOf } from '../object-kinds';
import { RESOURCE_PLACES } from '../wording';
import { brushTool } from './brush-tool';

const ERASERS = {
  objects: { label: 'erase objects', brush: objectEraser },
  resources: { label: 'erase resources', brush: resourceEraser },
};

export const terrain = brushTool({
  title: 'Terrain',
  shortcut: 'T',
  hint: 'Drag to paint terrain.',
  load: ({ options }) => ({ label: 'paint terrain', brush: terrainBrush(options.terrain) }),
});

export const objects = brushTool({
  title: 'Objects',
  shortcut: 'O',
  hint: 'Drag to scatter. Size 1 places one on each node. Shift erases.',
  load({ options: { kinds, size, mixedStages, density }, random }, { shift }) {
    if (shift) return ERASERS.objects;
    const mix = mixOf(kinds, mixedStages && size > 1);
    return { label: 'place objects', brush: scatterBrush({ mix, density: density / 100, random }) };
  },
  warning({ editor, options }, { node, shift }) {
    if (shift) return undefined;
    if (isStartYard(editor, node)) return 'The ground around a start is kept clear for its headquarters.';
    if (options.kinds.some(({ object }) => objectFits(editor, node, object, options.size === 1)))
      return undefined;
    return 'This ground cannot hold the chosen objects.';
  },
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
