import type { MapEditor } from '../../../engine/map/edit/map-editor';
import type { MapOverlay } from './map-overlay';
import { rampOf, SEA_TO_SNOW } from './ramp';

export function heightOverlay({ map }: MapEditor): MapOverlay {
  const ramp = rampOf([0, 6, 10, 14, 20, 30], SEA_TO_SNOW);
  return {
    title: 'Height',
    legend: ramp.legend,
    note: 'A line every 2, a bold one every 10',
    hasContours: true,
    cellAt: (node) => ramp.cellOf(map.heights[node]),
  };
}
