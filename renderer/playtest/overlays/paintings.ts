import { ringAround } from '../../../engine/ai/ring';
import type { Field, SearchField } from '../../../engine/lab/inspect/fields';
import type { Sign, Traffic } from '../../../engine/lab/inspect/traffic';
import { type Lattice, NONE } from '../../../engine/map/lattice';
import type { DecisionOption, Inspection } from '../../../engine/script/decisions';
import type { MapOverlay } from '../../map/overlays/map-overlay';
import { NIGHT_TO_GOLD, type Ramp, rampOf } from '../../map/overlays/ramp';
import { floorsFor } from '../../map/overlays/worth-overlay';
import type { OverlayCell } from '../../viewport/viewport-types';
import type { Cells } from './cell-overlay';

/** Numbers on markers are light, so their discs are dark. */
export const MARKER_COLORS = { chosen: '#b4530a', rival: '#1f4e79', plain: '#3b3b46' };
export const LOAD_RAMP = rampOf([0, 20, 40, 60, 80, 95], NIGHT_TO_GOLD);
const SOLID = 0.95;
const MAX_MARKER = 255;
/** They stand out from grass, and from each other under every kind of colour blindness. */
const PEN_COLORS = ['#f5f0e1', '#d55e00', '#0072b2', '#f0e442', '#cc79a7', '#56b4e9', '#3b3b46'];
const CLAIM_COLOR = '#bfe6fa';
const WAY_COLOR = '#e69f00';

export interface Painting extends Pick<MapOverlay, 'title' | 'legend' | 'note'> {
  cells: Cells;
}

const marker = (amount: number, color: string): OverlayCell => ({
  glyph: 'resource',
  amount: Math.min(amount, MAX_MARKER),
  color,
});

const paint = ({ nodes, values }: Field, ramp: Ramp): Cells =>
  new Map(nodes.map((node, at) => [node, ramp.cellOf(values[at])]));

export function paintWorth(field: Field): Painting {
  const ramp = rampOf(floorsFor(field.values), NIGHT_TO_GOLD);
  return {
    title: 'Site worth',
    legend: ramp.legend,
    note: 'Of a new town, on land that it knows',
    cells: paint(field, ramp),
  };
}

export function paintSearchMap(lattice: Lattice, field: SearchField): Painting {
  const { nodes, values, homeValue, scouts } = field;
  // Scouts go for the highest values, so that is where the bands are spent.
  const top = values.reduce((most, value) => (value <= homeValue ? Math.max(most, value) : most), 0);
  const ramp = rampOf(
    [25, 20, 14, 9, 5, 2].map((below) => Math.max(26, top) - below),
    NIGHT_TO_GOLD,
  );
  const cells = paint(field, ramp);
  for (const { target, claimRadius } of scouts)
    for (const node of lattice.disc(target, claimRadius))
      cells.set(node, { color: CLAIM_COLOR, opacity: 0.7 });
  for (const [at, node] of nodes.entries())
    if (values[at] === field.hutValue) cells.set(node, marker(values[at], MARKER_COLORS.plain));
  for (const { number, node, target } of scouts) {
    cells.set(node, marker(number, MARKER_COLORS.rival));
    cells.set(target, marker(number, MARKER_COLORS.chosen));
  }
  return {
    title: 'Search map',
    legend: [
      ...ramp.legend,
      { label: 'Unvisited hut', color: MARKER_COLORS.plain, glyph: 'resource' },
      { label: 'Scout', color: MARKER_COLORS.rival, glyph: 'resource' },
      { label: 'Its target', color: MARKER_COLORS.chosen, glyph: 'resource' },
      { label: 'Its claim', color: CLAIM_COLOR },
    ],
    note: scouts.length > 0 ? 'Explored land is left clear' : 'No scout is exploring',
    cells,
  };
}

export function paintDrawing(lattice: Lattice, { title, rings }: Inspection['drawings'][number]): Painting {
  const onMap = rings.filter(({ centre }) => centre < lattice.size);
  const names = [...new Set(onMap.flatMap(({ labels }) => labels))];
  const colorOf = (label: string): string => PEN_COLORS[names.indexOf(label) % PEN_COLORS.length];
  const cells: Cells = new Map();
  for (const { centre, radius, labels } of onMap) {
    for (const [at, { node }] of ringAround(lattice, centre, radius).entries())
      cells.set(node, { color: colorOf(labels[at % labels.length]), glyph: 'resource' });
  }
  return {
    title,
    legend: names.map((label) => ({ label, color: colorOf(label), glyph: 'resource' })),
    cells,
  };
}

export function paintTraffic({ roads, queues, flagCapacity }: Traffic): Painting {
  const cells: Cells = new Map();
  // The busiest road at a flag is painted last.
  for (const { path, load } of roads.toReversed())
    for (const node of path) cells.set(node, { ...LOAD_RAMP.cellOf(load), opacity: SOLID });
  for (const { node, wares } of queues)
    cells.set(node, marker(wares, wares < flagCapacity ? MARKER_COLORS.rival : MARKER_COLORS.chosen));
  return {
    title: 'Road load in %',
    legend: [
      ...LOAD_RAMP.legend,
      { label: 'Wares at a flag', color: MARKER_COLORS.rival, glyph: 'resource' },
      { label: 'A full flag', color: MARKER_COLORS.chosen, glyph: 'resource' },
    ],
    cells,
  };
}

export function paintSigns(signs: Sign[], ware: string, areNotes: boolean): Painting {
  const cells: Cells = new Map();
  const way = { color: WAY_COLOR, opacity: SOLID };
  for (const { toward } of signs) if (toward !== NONE) cells.set(toward, way);
  for (const { node, value, calls } of signs)
    cells.set(node, marker(value, calls ? MARKER_COLORS.chosen : MARKER_COLORS.rival));
  const legend: Painting['legend'] = [
    { label: 'Wanted here', color: MARKER_COLORS.chosen, glyph: 'resource' },
    {
      label: areNotes ? 'A note’s age in seconds' : 'Wares run to lower numbers',
      color: MARKER_COLORS.rival,
      glyph: 'resource',
    },
  ];
  return {
    title: `${areNotes ? 'Messenger notes' : 'Influence field'}: ${ware}`,
    legend: areNotes ? [...legend, { label: 'The way that it points', color: way.color }] : legend,
    note: signs.length === 0 ? 'Nobody calls for it now' : undefined,
    cells,
  };
}

/** Each site's rank, on a patch of its colour. */
export function rankCells(lattice: Lattice, sites: DecisionOption[], chosen: number | undefined): Cells {
  const cells: Cells = new Map();
  const ranked = sites.flatMap(({ node }, at) =>
    node !== undefined && node < lattice.size
      ? [{ node, rank: at + 1, color: node === chosen ? MARKER_COLORS.chosen : MARKER_COLORS.rival }]
      : [],
  );
  for (const { node, color } of ranked.toReversed())
    for (const near of lattice.disc(node, 1)) cells.set(near, { color, opacity: 0.45 });
  for (const { node, rank, color } of ranked) cells.set(node, marker(rank, color));
  return cells;
}
