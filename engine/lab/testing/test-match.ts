import { compileQuickJs } from '../../host/quickjs';
import { latticeOf } from '../../map/lattice';
import { createMap, type MapData } from '../../map/map-data';
import type { Content } from '../../mod/content';
import { shippedContent } from '../../sim/testing/test-content';
import type { Spot } from '../../sim/testing/tiny-world';
import { createMatch, type Match } from '../match';
import type { MatchSetup, Seat } from '../match-types';

export const quickJs = await compileQuickJs();

/** Paints a flat meadow. */
export class Landscape {
  readonly map: MapData;

  constructor(
    readonly content: Content = shippedContent,
    [width, height]: Spot = [48, 48],
  ) {
    this.map = createMap({ width, height, wrapX: false, wrapY: false }, 0);
  }

  node([x, y]: Spot): number {
    return latticeOf(this.map).nodeAt(x, y);
  }

  start(spot: Spot): this {
    this.map.starts.push(this.node(spot));
    return this;
  }

  /** With `every` above 1, only some of the nodes. */
  objects(id: string, spot: Spot, radius: number, every = 1): this {
    const object = this.content.objects.findIndex((entry) => entry.id === id || entry.tags.includes(id));
    for (const node of this.#disc(spot, radius)) if (node % every === 0) this.map.objects[node] = object;
    return this;
  }

  terrain(id: string, spot: Spot, radius: number, resource?: string): this {
    const { terrains, resources } = this.content;
    const terrain = terrains.findIndex((entry) => entry.id === id);
    for (const node of this.#disc(spot, radius)) {
      for (const triangle of latticeOf(this.map).trianglesAround(node)) this.map.terrains[triangle] = terrain;
      if (resource === undefined) continue;
      this.map.resources[node] = resources.findIndex((entry) => entry.id === resource);
      this.map.amounts[node] = 20;
    }
    return this;
  }

  /** A start with wood, stone, fish, game and each ore nearby. */
  richStart([x, y]: Spot): this {
    return this.start([x, y])
      .objects('timber', [x - 6, y - 5], 4, 2)
      .objects('rocks_6', [x + 6, y - 6], 2)
      .objects('game', [x, y - 12], 3, 3)
      .terrain('water', [x - 12, y + 2], 2)
      .terrain('mountain', [x + 12, y + 4], 2, 'coal')
      .terrain('mountain', [x + 9, y + 11], 2, 'iron')
      .terrain('mountain', [x - 7, y + 12], 2, 'gold');
  }

  #disc(spot: Spot, radius: number): number[] {
    return latticeOf(this.map).disc(this.node(spot), radius);
  }
}

/** One seat per start, each the default AI of the first tribe unless `seats` says otherwise. */
export function matchOn(
  { map, content }: Landscape,
  seats: Partial<Seat>[] = [],
  setup: Partial<MatchSetup> = {},
): Promise<Match> {
  const filled = map.starts.map((_, start): Seat => ({
    start,
    tribe: content.tribes[0].id,
    ai: 'default',
    level: 'hard',
    team: start,
    ...seats.at(start),
  }));
  return createMatch(
    content,
    { mapFile: 'test', map, seats: filled, seed: 1, start: 'headquarters', router: 'table', ...setup },
    quickJs,
  );
}
