import { Space, SPACE_REACH, spaceAt } from '../../../engine/map/build-space';
import { surroundings } from '../../../engine/map/edit/geometry';
import type { MapEditor } from '../../../engine/map/edit/map-editor';
import { resourceFits } from '../../../engine/map/edit/placement';
import { NONE } from '../../../engine/map/lattice';
import type { Content } from '../../../engine/mod/content';
import type { LegendEntry, MapOverlay } from './map-overlay';

const SPACES = new Map<Space, LegendEntry>([
  [Space.large, { label: 'Large building', glyph: 'large', color: '#58b85c' }],
  [Space.medium, { label: 'Medium building', glyph: 'medium', color: '#ecc945' }],
  [Space.small, { label: 'Small building', glyph: 'small', color: '#e0683f' }],
  [Space.mine, { label: 'Mine', glyph: 'mine', color: '#b48ae0' }],
  [Space.flag, { label: 'Flag only', glyph: 'flag', color: '#f1ece0' }],
]);

const SUITABLE_GROUND = { color: '#fff3c4', opacity: 0.3 };

export function buildSpaceOverlay({ ground, lattice }: MapEditor): MapOverlay {
  return {
    title: 'Build space',
    legend: [...SPACES.values()],
    follow: ({ nodes }) => surroundings(lattice, nodes, SPACE_REACH),
    cellAt: (node) => SPACES.get(spaceAt(ground, node)),
  };
}

/** While one resource is being painted, it shows only those of the same ground, and tints that ground. */
export function resourceOverlay(editor: MapEditor, { resources }: Content, painted?: number): MapOverlay {
  const shown = resources.map(({ ground }) => painted === undefined || ground === resources[painted].ground);
  return {
    title: 'Resources',
    legend: resources
      .filter((_, index) => shown[index])
      .map(({ name, color }) => ({ label: name, color, glyph: 'resource' })),
    cellAt(node) {
      const resource = editor.map.resources[node];
      if (resource !== NONE && shown[resource]) {
        return { glyph: 'resource', color: resources[resource].color, amount: editor.map.amounts[node] };
      }
      return painted !== undefined && resourceFits(editor, node, painted) ? SUITABLE_GROUND : undefined;
    },
  };
}
