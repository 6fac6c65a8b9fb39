import { Footing, Occupant } from '../map/build-space';
import { type Lattice, NONE, rightTriangle } from '../map/lattice';
import { stagesFrom } from '../mod/flows';
import type { Rules } from '../mod/rule-types';
import { type Game, typeOf } from '../sim/game';
import { hasExplored, knownAmount, knownObject, knownOwner } from '../sim/land/vision';
import type { Player } from '../sim/state';
import type { Feature } from './queries';
import { buildingsOf } from './survey';

/** Counts a feature as far as a player knows of it. */
export interface Counter {
  /** How much of it one node holds. */
  at: (node: number) => number;
  /** For a feature that lies on few nodes, all of them. */
  nodes: number[] | null;
}

export function counterFor(game: Game, player: Player, feature: Feature, unclaimed = false): Counter {
  const { index } = player;
  if ('buildings' in feature) {
    const types = feature.buildings.map((id) => game.rules.buildingIndex.get(id));
    const nodes = buildingsOf(game, player)
      .filter(({ type }) => types.includes(type))
      .map(({ node }) => node);
    return { at: (node) => Number(nodes.includes(node)), nodes };
  }
  if ('land' in feature && feature.land === 'free') return { at: freeLand(game, player), nodes: null };
  const amountAt = amounts(game, player, feature);
  const at = (node: number): number => {
    const amount = amountAt(node);
    if (amount === 0 || !hasExplored(game, index, node)) return 0;
    return unclaimed && knownOwner(game, index, node) !== NONE ? 0 : amount;
  };
  return { at, nodes: null };
}

function amounts(game: Game, player: Player, feature: Feature): Counter['at'] {
  const { state, rules, ground } = game;
  if ('tag' in feature) {
    const matches = objectsGrowingInto(rules, feature.tag);
    return (node) => {
      const object = knownObject(game, player.index, node);
      return object === NONE ? 0 : matches[object];
    };
  }
  if ('resource' in feature) {
    const resource = rules.content.resources.findIndex(({ id }) => id === feature.resource);
    return (node) => (state.resources[node] === resource ? knownAmount(game, player.index, node) : 0);
  }
  if ('ground' in feature) {
    const matches = rules.content.terrains.map(
      (terrain) => terrain.class === feature.ground || terrain.tags.includes(feature.ground),
    );
    const isFree = (node: number): boolean =>
      ground.footings[node] >= Footing.building &&
      (state.owners[node] === player.index
        ? ground.occupants[node] === Occupant.none
        : knownObject(game, player.index, node) === NONE);
    return (node) => (matches[state.terrains[rightTriangle(node)]] && isFree(node) ? 1 : 0);
  }
  return (node) => {
    const owner = knownOwner(game, player.index, node);
    return owner !== NONE && state.players[owner].team !== player.team ? 1 : 0;
  };
}

/** What the player has not seen is taken to be free. */
function freeLand(game: Game, player: Player): Counter['at'] {
  const { ground, lattice } = game;
  const promised = new Set<number>();
  for (const own of buildingsOf(game, player)) {
    const { territory } = typeOf(game, own).entry;
    if (!own.claims && territory > 0)
      for (const node of lattice.disc(own.node, territory)) promised.add(node);
  }
  return (node) => {
    if (knownOwner(game, player.index, node) !== NONE) return 0;
    if (ground.footings[node] === Footing.blocked && hasExplored(game, player.index, node)) return 0;
    return promised.has(node) ? 0 : 1;
  };
}

const growthCache = new WeakMap<Rules, Map<string, Uint8Array>>();

function objectsGrowingInto(rules: Rules, tag: string): Uint8Array {
  const known = growthCache.get(rules) ?? new Map<string, Uint8Array>();
  growthCache.set(rules, known);
  const hasTag = (object: number): boolean => rules.objects[object].entry.tags.includes(tag);
  const matches =
    known.get(tag) ??
    Uint8Array.from(rules.objects, (_, object) => Number(stagesFrom(rules, object).some(hasTag)));
  if (matches.includes(1)) known.set(tag, matches);
  return matches;
}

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

export function countAround(
  { lattice }: Game,
  { at, nodes }: Counter,
  centre: number,
  reach: number,
): number {
  if (nodes) return countWithin(lattice, nodes, centre, reach);
  let total = 0;
  for (const node of lattice.disc(centre, reach)) total += at(node);
  return total;
}

/** Only what a worker could walk up to from a node. */
export function countOnFoot(game: Game, { at }: Counter, start: number, reach: number): number {
  let total = 0;
  game.search.find(start, reach, (node) => {
    total += at(node);
    return false;
  });
  return total;
}
