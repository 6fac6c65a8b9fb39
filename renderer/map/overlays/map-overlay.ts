import type { MapChange } from '../../../engine/map/edit/edit';
import type { Glyph, Overlay } from '../../viewport/viewport-types';

export interface LegendEntry {
  label: string;
  color: string;
  /** Without one, the colour lies on the ground. */
  glyph?: Glyph;
}

export interface MapOverlay {
  title: string;
  legend: LegendEntry[];
  /** A line under the legend. */
  note?: string;
  hasContours?: boolean;
  cellAt: Overlay;
  /** Told of each edit. Returns the nodes beside the edited ones whose cells may have changed. */
  follow?(change: MapChange): number[];
  /** Labels and values for the node under the pointer. */
  detailsAt?(node: number): [label: string, value: string][];
}
