import fc from 'fast-check';
import { planRoad } from '../../ai/road-planning';
import { NONE } from '../../map/lattice';
import type { Command } from '../commands/command';
import type { Game } from '../game';
import { buildingRefusal, flagRefusal, takesRoad } from '../land/placement';
import { flagAt, roadAt } from '../land/structures';
import type { Building, Player } from '../state';
import { all, get } from '../store';
import { contentWith } from './test-content';

/** None makes wares out of nothing without end, so a world comes to rest. */
const BUILDINGS = [
  'storehouse',
  'sawmill',
  'smeltery',
  'mill',
  'bakery',
  'well',
  'metalworks',
  'cottage',
  'guardhouse',
  'barracks',
  'wall',
  'gate',
].map((name) => `vale_${name}`);

/** Small flags and quick paving, so that a few minutes of play see jams and donkeys. */
export const randomPlayContent = contentWith({
  'rules/transport.csv':
    'name,value\nFLAG_CAPACITY,3\nPAVING_SECONDS,60\nPAVING_PERCENT,60\nCONGESTION_QUEUE,2',
  'data/buildings.json': {
    buildings: {
      vale_storehouse: { upgrade: { to: 'vale_watchtower', cost: { stone: 1 } } },
      vale_sawmill: { upgrade: { to: 'vale_storehouse', cost: { boards: 2 } } },
      vale_wall: { name: 'Wall', size: 'wall', cost: { stone: 2 } },
      vale_gate: { name: 'Gate', size: 'wall', cost: { boards: 2 }, gate: true },
    },
    tribes: { valefolk: { buildings: BUILDINGS } },
  },
});

const WARES = ['wood', 'boards', 'stone', 'coal', 'iron', 'grain', 'flour', 'saw', 'tongs'];

/** Picks from whatever the game has to offer at that moment, by one number after another. */
class Picker {
  #used = 0;

  constructor(
    readonly game: Game,
    readonly player: Player,
    readonly numbers: number[],
  ) {}

  below(count: number): number {
    return this.numbers[this.#used++ % this.numbers.length] % count;
  }

  /** Throws NothingToPick for an empty list. */
  of<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new NothingToPick();
    return items[this.below(items.length)];
  }

  node(fits: (node: number) => boolean): number {
    return this.of([...this.game.state.owners.keys()].filter(fits));
  }

  flag(): number {
    return get(this.game.state.flags, this.of(this.player.flags)).node;
  }

  building(fits: (building: Building) => boolean = () => true): number {
    return this.of(this.player.buildings.map((id) => get(this.game.state.buildings, id)).filter(fits)).node;
  }
}

class NothingToPick extends Error {}

const MOVES = {
  build(pick) {
    const { game, player } = pick;
    const building = pick.of(BUILDINGS);
    const type = game.rules.buildings[game.rules.buildingIndex.get(building) ?? NONE];
    return {
      type: 'build',
      building,
      node: pick.node((node) => !buildingRefusal(game, player.index, type, node)),
    };
  },
  flag: (pick) => ({
    type: 'placeFlag',
    node: pick.node((node) => !flagRefusal(pick.game, pick.player.index, node)),
  }),
  split: (pick) => ({
    type: 'placeFlag',
    node: pick.node(
      (node) => roadAt(pick.game, node) !== null && !flagRefusal(pick.game, pick.player.index, node),
    ),
  }),
  connect(pick) {
    const { game, player } = pick;
    const paths = player.flags.map((id) => planRoad(game, player, get(game.state.flags, id).node, 20) ?? []);
    return { type: 'buildRoad', path: pick.of(paths.filter((path) => path.length > 0)) };
  },
  road(pick) {
    const { game, player } = pick;
    const [from, to] = [pick.flag(), pick.flag()];
    const isFree = (node: number): boolean => takesRoad(game, player.index, node);
    const found = game.search.find(from, 20, (node) => node === to, isFree);
    return { type: 'buildRoad', path: found === NONE ? [from] : game.search.pathTo(to) };
  },
  cut: (pick) => ({ type: 'demolish', node: get(pick.game.state.roads, pick.of(pick.player.roads)).path[1] }),
  removeFlag: (pick) => ({
    type: 'demolish',
    node: pick.node((node) => flagAt(pick.game, node)?.owner === pick.player.index),
  }),
  burn: (pick) => ({ type: 'demolish', node: pick.building() }),
  upgrade: (pick) => ({
    type: 'upgrade',
    node: pick.building(({ type }) => Boolean(pick.game.rules.buildings[type].upgrade)),
  }),
  pause: (pick) => ({ type: 'pause', node: pick.building(), paused: pick.of([true, false]) }),
  priority: (pick) => ({ type: 'setPriority', node: pick.building(), priority: pick.below(3) }),
  order: (pick) => ({ type: 'setTransportOrder', wares: [pick.of(WARES), pick.of(WARES)] }),
  share: (pick) => ({
    type: 'setShare',
    ware: pick.of(WARES),
    building: pick.of(BUILDINGS),
    share: pick.of([0, 1, 5, 10]),
  }),
  storage: (pick) => ({
    type: 'setStorage',
    node: pick.building(({ storage }) => storage !== null),
    good: pick.of([...WARES, 'vale_recruit', 'vale_settler']),
    policy: pick.of(['accept', 'refuse', 'clear', 'clear'] as const),
  }),
  garrison: (pick) => ({
    type: 'setGarrison',
    node: pick.building(({ soldiersWanted }) => soldiersWanted > 0),
    soldiers: 1 + pick.below(3),
  }),
  attack(pick) {
    const foes = all(pick.game.state.buildings).filter(
      ({ owner, claims }) => claims && owner !== pick.player.index,
    );
    return { type: 'attack', node: pick.of(foes).node, soldiers: 1 + pick.below(6) };
  },
} satisfies Record<string, (pick: Picker) => Command>;

export interface Move {
  kind: keyof typeof MOVES;
  player: number;
  numbers: number[];
  /** Ticks until the next. */
  wait: number;
}

const kinds = Object.keys(MOVES) as Move['kind'][];

/** More is built than torn down, so that there is traffic to disturb. */
export const randomMove: fc.Arbitrary<Move> = fc.record({
  kind: fc.constantFrom<Move['kind'][]>(
    ...kinds,
    'build',
    'connect',
    'connect',
    'connect',
    'road',
    'split',
    'storage',
  ),
  player: fc.constantFrom(0, 0, 1),
  numbers: fc.array(fc.noBias(fc.nat(9999)), { minLength: 3, maxLength: 3 }),
  wait: fc.oneof(fc.nat(2), fc.noBias(fc.nat(600))),
});

/** The command that a move stands for in this game; null if there is nothing to aim it at. */
export function commandFor(game: Game, { kind, player, numbers }: Move): Command | null {
  try {
    return MOVES[kind](new Picker(game, game.state.players[player], numbers));
  } catch (error) {
    if (error instanceof NothingToPick) return null;
    throw error;
  }
}
