import { viewOfMap } from '../../../engine/ai/site-worth/map-view';
import { SiteWorth } from '../../../engine/ai/site-worth/site-worth';
import { readWorthRules, type WorthRules } from '../../../engine/ai/site-worth/worth-rules';
import { Footing } from '../../../engine/map/build-space';
import type { MapPart } from '../../../engine/map/edit/edit';
import type { MapEditor } from '../../../engine/map/edit/map-editor';
import { InputError } from '../../../engine/map/input-error';
import { inSlices, type Work } from '../../../engine/map/work';
import type { Content } from '../../../engine/mod/content';
import type { MapOverlay } from './map-overlay';
import { NIGHT_TO_GOLD, rampOf } from './ramp';

const SAMPLES = 499;
const NARROWEST_BAND = 4;
const COUNTED: MapPart[] = ['terrains', 'objects', 'resources', 'amounts'];

/** `draft` are the rules with unsaved edits. The bands stay those of the saved rules, so that an edit's effect shows. */
export function* worthOverlay(
  { map, lattice, ground }: MapEditor,
  content: Content,
  draft?: WorthRules | InputError,
): Work<MapOverlay> {
  const view = viewOfMap(map, content);
  const saved = new SiteWorth(view, readWorthRules(content.tables, content));
  const worth = draft && !(draft instanceof InputError) ? new SiteWorth(view, draft) : saved;
  const isSite = (node: number): boolean => ground.footings[node] === Footing.building;
  const known = new Float32Array(lattice.size).fill(NaN);
  const worthAt = (node: number): number =>
    Number.isNaN(known[node]) ? (known[node] = Math.round(worth.worthAt(node))) : known[node];
  const samples: number[] = [];
  yield* inSlices(SAMPLES, 1, (at) => {
    const node = Math.floor((at * lattice.size) / SAMPLES);
    if (isSite(node)) samples.push(Math.round(saved.worthAt(node)));
  });
  const ramp = rampOf(floorsFor(samples), NIGHT_TO_GOLD);
  return {
    title: 'Site worth',
    legend: ramp.legend,
    note: draft instanceof InputError ? `As last saved, since ${draft.reason}.` : undefined,
    cellAt: (node) => (isSite(node) ? ramp.cellOf(worthAt(node)) : undefined),
    follow({ nodes, parts }) {
      const stale = COUNTED.some((part) => parts.has(part)) ? worth.forget(nodes) : [];
      for (const node of stale) known[node] = NaN;
      return stale;
    },
    detailsAt(node) {
      if (!isSite(node)) return [];
      const { sizes, bonuses } = worth.partsAt(node);
      return [
        ['Worth here', String(worthAt(node))],
        ...sizes.map(({ size, food, materials }): [string, string] => [
          `Size ${size}`,
          `${food.toFixed(1)} food, ${materials.toFixed(1)} materials`,
        ]),
        ...Object.entries(bonuses).map(([row, bonus]): [string, string] => [
          `Bonus for ${row.replace(/.*:/, '').toLowerCase()}`,
          bonus.toFixed(1),
        ]),
      ];
    },
  };
}

/** Bands that span this map's sites. They stay put while painting, so that a stroke's effect shows. */
export function floorsFor(worths: number[]): number[] {
  const sorted = worths.toSorted((one, other) => one - other);
  const [low, high] = [0.05, 0.99].map((share) => sorted.at(sorted.length * share) ?? 0);
  const band = Math.max(NARROWEST_BAND, Math.round((high - low) / NIGHT_TO_GOLD.length));
  return NIGHT_TO_GOLD.map((_, at) => low + at * band);
}
