import { Footing, Space, spaceAt, spaceHolds } from '../../map/build-space';
import { DOCK_REACH, docksOf, isAfloat } from '../../map/edit/harbours';
import { grouped } from '../../util/collections';
import { flood, maskOf, meetings, nodesWhere, regionsOf } from '../fields/flood';
import type { Start, Survey } from './survey';

type Means = Pick<Survey['profile'], 'ships' | 'ferries'>;

/** How land, harbours and ferries join the starts. */
export class Waterways {
  readonly #survey: Survey;
  readonly #afloat: Uint8Array;
  readonly #lands: Int32Array;
  readonly #seas: Int32Array;

  constructor(survey: Survey) {
    const { lattice, passable } = survey;
    this.#survey = survey;
    this.#afloat = maskOf(lattice, (node) => !passable[node] && isAfloat(survey, node));
    this.#lands = regionsOf(lattice, passable);
    this.#seas = regionsOf(lattice, this.#afloat);
  }

  /** The bodies of water that a harbour on this node would lie at. */
  seasAt(node: number): number[] {
    return [...new Set(docksOf(this.#survey, node).map((dock) => this.#seas[dock]))];
  }

  hasRoomForHarbour(node: number): boolean {
    const { cleared, profile } = this.#survey;
    return spaceHolds(spaceAt(cleared, node), Space[profile.harbourSize]);
  }

  /** The starts that can reach each other, largest group first. */
  groups({ ships, ferries }: Means, harbours = this.#survey.map.harbours): Start[][] {
    const { map, lattice, passable, starts } = this.#survey;
    const parents = new Map<number, number>();
    const rootOf = (region: number): number => {
      let root = region;
      while (parents.has(root)) root = parents.get(root)!;
      if (root !== region) parents.set(region, root);
      return root;
    };
    const join = (one: number, other: number): void => {
      if (rootOf(one) !== rootOf(other)) parents.set(rootOf(one), rootOf(other));
    };
    for (const harbour of ships ? harbours.filter((node) => passable[node]) : [])
      for (const sea of this.seasAt(harbour)) join(this.#lands[harbour], sea);
    if (ferries && map.info.ferryLength > 0) {
      const banks = nodesWhere(lattice, (node) => passable[node] === 1);
      meetings(lattice, flood(lattice, banks, this.#afloat), (one, other, steps) => {
        if (steps <= map.info.ferryLength) join(this.#lands[one], this.#lands[other]);
      });
    }

    // A start on impassable ground has a problem of its own.
    const standing = starts.filter(({ node }) => passable[node]);
    return grouped(standing, ({ node }) => rootOf(this.#lands[node])).sort(
      (one, other) => other.length - one.length,
    );
  }

  /** For each start, the nearest place for a harbour on the sea that most of them can reach. */
  planHarbours(): number[] {
    const { lattice, passable, starts, ground } = this.#survey;
    const shores = flood(
      lattice,
      nodesWhere(lattice, (node) => this.#afloat[node] === 1),
    ).steps;
    const walks = flood(
      lattice,
      starts.map(({ node }) => node),
      passable,
    );
    const bySea = new Map<number, Map<number, number>>();
    for (const node of walks.nodes) {
      if (shores[node] > DOCK_REACH + 1 || ground.footings[node] !== Footing.building) continue;
      if (walks.steps[node] < 2 * DOCK_REACH + 2 || spaceAt(this.#survey.cleared, node) !== Space.large)
        continue;
      for (const sea of this.seasAt(node)) {
        const sites = bySea.get(sea) ?? new Map<number, number>();
        if (!sites.has(walks.sources[node])) bySea.set(sea, sites.set(walks.sources[node], node));
      }
    }
    const [best] = [...bySea.values()].sort((one, other) => other.size - one.size);
    return [...(best?.values() ?? [])];
  }
}
