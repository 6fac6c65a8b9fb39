import { Footing, Occupant } from '../map/build-space';
import { discRuns } from '../map/disc-runs';
import { type Lattice, NONE, rightTriangle } from '../map/lattice';
import { stagesFrom } from '../mod/flows';
import type { Rules } from '../mod/rule-types';
import { type Game, typeOf } from '../sim/game';
import { recollectionOf } from '../sim/land/vision';
import type { Player, Recollection } from '../sim/state';
import { get } from '../sim/store';
import type { Feature } from './queries';

const NO_MATCHES = new Uint8Array();

/**
 * Counts a feature as far as a player knows of it, while the game stands still. Searches count a great many nodes, so
 * each kind has a tight loop over a run of them, which reads the layers of vision itself.
 */
export class Counter {
  /** For a feature that lies on few nodes, all of them. */
  readonly nodes: number[] | null = null;
  /** The tag or resource that is counted. */
  readonly sought: string = '';
  readonly #kind: 'tag' | 'resource' | 'ground' | 'buildings' | 'free' | 'enemy';
  readonly #game: Game;
  readonly #player: number;
  readonly #watchers: Uint16Array;
  readonly #recalled: Recollection;
  readonly #unclaimed: boolean;
  /** By object, resource, terrain or player: 1 where it counts. For free land, by node: 1 where it does not. */
  readonly #matches: Uint8Array = NO_MATCHES;

  constructor(game: Game, player: Player, feature: Feature, unclaimed = false) {
    this.#game = game;
    this.#player = player.index;
    this.#watchers = game.vision.watchers[player.index];
    this.#recalled = recollectionOf(game, player.index);
    this.#unclaimed = unclaimed;
    if ('buildings' in feature) {
      this.#kind = 'buildings';
      this.nodes = nodesOfTypes(game, player, feature.buildings);
    } else if ('land' in feature) {
      this.#kind = feature.land;
      this.#matches =
        feature.land === 'free'
          ? aboutToBeClaimed(game, player)
          : Uint8Array.from(game.state.players, ({ team }) => Number(team !== player.team));
    } else {
      this.#kind = 'tag' in feature ? 'tag' : 'resource' in feature ? 'resource' : 'ground';
      this.sought = (feature as Record<string, string>)[this.#kind];
      this.#matches = matchesOf(game.rules, this.#kind, this.sought);
    }
  }

  /** On the nodes from `first` up to `end`. */
  along(first: number, end: number): number {
    switch (this.#kind) {
      case 'free':
        return this.#freeLand(first, end);
      case 'tag':
        return this.#objects(first, end);
      case 'resource':
        return this.#resources(first, end);
      case 'ground':
        return this.#freeGround(first, end);
      case 'enemy':
        return this.#enemyLand(first, end);
      case 'buildings':
        return this.nodes?.filter((node) => node >= first && node < end).length ?? 0;
    }
  }

  around(centre: number, reach: number): number {
    const { lattice } = this.#game;
    if (this.nodes) return countWithin(lattice, this.nodes, centre, reach);
    const runs = discRuns(lattice, centre, reach);
    let total = 0;
    for (let at = 0; at < runs.length; at += 2) total += this.along(runs[at], runs[at + 1]);
    return total;
  }

  /** Only what a worker could walk up to from a node. It may stop counting at `enough`. */
  onFoot(start: number, reach: number, enough: number): number {
    const { search } = this.#game;
    search.begin(start);
    let total = 0;
    for (let steps = 0; ; steps++) {
      for (let at = search.ringStart; at < search.ringEnd; at++)
        total += this.along(search.nodes[at], search.nodes[at] + 1);
      if (steps >= reach || total >= enough || !search.spread()) return total;
    }
  }

  #knownOwner(node: number): number {
    return (this.#watchers[node] > 0 ? this.#game.state.owners : this.#recalled.owners)[node];
  }

  #isExplored(node: number): boolean {
    return (this.#game.state.explored[node] & (1 << this.#player)) !== 0;
  }

  #counts(node: number): boolean {
    return this.#isExplored(node) && (!this.#unclaimed || this.#knownOwner(node) === NONE);
  }

  #objects(first: number, end: number): number {
    const watchers = this.#watchers;
    const seen = this.#game.state.objects;
    const recalled = this.#recalled.objects;
    let total = 0;
    for (let node = first; node < end; node++) {
      const object = watchers[node] > 0 ? seen[node] : recalled[node];
      if (object !== NONE && this.#matches[object] === 1 && this.#counts(node)) total++;
    }
    return total;
  }

  #resources(first: number, end: number): number {
    const { resources, amounts } = this.#game.state;
    let total = 0;
    for (let node = first; node < end; node++) {
      if (resources[node] !== NONE && this.#matches[resources[node]] === 1 && this.#counts(node))
        total += this.#watchers[node] > 0 ? amounts[node] : this.#recalled.amounts[node];
    }
    return total;
  }

  #freeGround(first: number, end: number): number {
    const { terrains, owners, objects } = this.#game.state;
    const { footings, occupants } = this.#game.ground;
    let total = 0;
    for (let node = first; node < end; node++) {
      if (footings[node] < Footing.building || this.#matches[terrains[rightTriangle(node)]] !== 1) continue;
      const isFree =
        owners[node] === this.#player
          ? occupants[node] === Occupant.none
          : (this.#watchers[node] > 0 ? objects : this.#recalled.objects)[node] === NONE;
      if (isFree && this.#counts(node)) total++;
    }
    return total;
  }

  #enemyLand(first: number, end: number): number {
    let total = 0;
    for (let node = first; node < end; node++) {
      const owner = this.#knownOwner(node);
      if (owner !== NONE && this.#matches[owner] === 1 && this.#counts(node)) total++;
    }
    return total;
  }

  /** What the player has not seen is taken to be free. */
  #freeLand(first: number, end: number): number {
    const watchers = this.#watchers;
    const seen = this.#game.state.owners;
    const recalled = this.#recalled.owners;
    const { footings } = this.#game.ground;
    let total = 0;
    for (let node = first; node < end; node++) {
      if ((watchers[node] > 0 ? seen[node] : recalled[node]) !== NONE || this.#matches[node] === 1) continue;
      if (footings[node] !== Footing.blocked || !this.#isExplored(node)) total++;
    }
    return total;
  }
}

const claimLayers = new WeakMap<Game, Uint8Array>();

/** By node, until it is asked for again. */
function aboutToBeClaimed(game: Game, player: Player): Uint8Array {
  const layer = claimLayers.get(game)?.fill(0) ?? new Uint8Array(game.lattice.size);
  claimLayers.set(game, layer);
  for (const id of player.buildings) {
    const own = get(game.state.buildings, id);
    const { territory } = typeOf(game, own).entry;
    if (own.claims || territory === 0) continue;
    for (const node of game.lattice.disc(own.node, territory)) layer[node] = 1;
  }
  return layer;
}

function nodesOfTypes({ rules, state }: Game, player: Player, ids: readonly string[]): number[] {
  const isSought = new Uint8Array(rules.buildings.length);
  for (const id of ids) {
    const type = rules.buildingIndex.get(id);
    if (type !== undefined) isSought[type] = 1;
  }
  const nodes: number[] = [];
  for (const id of player.buildings) {
    const { type, node } = get(state.buildings, id);
    if (isSought[type] === 1) nodes.push(node);
  }
  return nodes;
}

const knownMatches = new WeakMap<Rules, Map<string, Uint8Array>>();

function matchesOf(rules: Rules, kind: 'tag' | 'resource' | 'ground', sought: string): Uint8Array {
  const known = knownMatches.get(rules) ?? new Map<string, Uint8Array>();
  knownMatches.set(rules, known);
  const key = `${kind} ${sought}`;
  const matches = known.get(key) ?? Uint8Array.from(MATCHERS[kind](rules, sought), Number);
  // Or a script could fill the memory with made-up names.
  if (matches.includes(1)) known.set(key, matches);
  return matches;
}

const MATCHERS = {
  /** An object also counts if it will grow into one with the tag. */
  tag: (rules: Rules, tag: string): boolean[] =>
    rules.objects.map((_, object) =>
      stagesFrom(rules, object).some((stage) => rules.objects[stage].entry.tags.includes(tag)),
    ),
  resource: ({ content }: Rules, sought: string): boolean[] =>
    content.resources.map(({ id }) => id === sought),
  ground: ({ content }: Rules, sought: string): boolean[] =>
    content.terrains.map((terrain) => terrain.class === sought || terrain.tags.includes(sought)),
};

export function countWithin(
  lattice: Lattice,
  nodes: readonly number[],
  centre: number,
  reach: number,
): number {
  let total = 0;
  for (const node of nodes) if (lattice.distance(node, centre) <= reach) total++;
  return total;
}
