import { neighboursOf, surroundings } from '../../../engine/map/edit/geometry';
import type { MapEditor } from '../../../engine/map/edit/map-editor';
import { NONE } from '../../../engine/map/lattice';
import { finish, type Work } from '../../../engine/map/work';
import type { Content } from '../../../engine/mod/content';
import { isPassable } from '../../../engine/survey/fields/passage';
import { WALKING_RANGE, WalkingField } from '../../../engine/survey/fields/walking-field';
import type { MapOverlay } from './map-overlay';
import { NIGHT_TO_GOLD, rampOf } from './ramp';

const FRONTIER = { label: 'Halfway between starts', color: '#ffffff', opacity: 0.9 };
const TOO_FAR = { label: `No way within ${WALKING_RANGE}`, color: '#17181b', opacity: 0.7 };

export function* walkingOverlay({ map, lattice, ground }: MapEditor, content: Content): Work<MapOverlay> {
  const isOpen = (node: number): boolean => isPassable(map, ground, content, node);
  const field = new WalkingField(lattice, isOpen);
  yield* field.update([], map.starts);
  const ramp = rampOf([0, 10, 20, 30, 45, 60], NIGHT_TO_GOLD.toReversed(), ' steps');
  return {
    title: 'Walking distance',
    legend: [...ramp.legend.toReversed(), TOO_FAR, FRONTIER],
    cellAt(node) {
      const player = field.playerAt(node);
      if (player === NONE) return isOpen(node) ? TOO_FAR : undefined;
      const meetsRival = neighboursOf(lattice, node).some((next) => field.playerAt(next) > player);
      return meetsRival ? FRONTIER : ramp.cellOf(field.stepsAt(node));
    },
    follow: ({ nodes }) => surroundings(lattice, finish(field.update(nodes, map.starts)), 1),
    detailsAt: (node) =>
      field.playerAt(node) === NONE
        ? []
        : [[`From player ${field.playerAt(node) + 1}`, `${field.stepsAt(node)} steps`]],
  };
}
