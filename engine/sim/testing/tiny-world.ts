import { planRoad } from '../../ai/road-planning';
import { latticeOf, SOUTH_EAST } from '../../map/lattice';
import { createMap, type MapData } from '../../map/map-data';
import { compileRules } from '../../mod/compile/compile-rules';
import type { Content } from '../../mod/content';
import { runUntil } from '../clock';
import type { Command } from '../commands/command';
import { execute } from '../commands/execute';
import { createBuilding, openBuilding } from '../economy/buildings';
import { addToStock, type Warehouse, warehouseOf } from '../economy/warehouses';
import type { Game } from '../game';
import { found } from '../land/founding';
import { buildingAt } from '../land/structures';
import { newGame } from '../new-game';
import { startAsNomad } from '../scouting/nomads';
import type { Building, RouterName } from '../state';
import { minutes, seconds } from '../time';
import { faultsOf } from './invariants';
import { shippedContent } from './test-content';

export type Spot = readonly [x: number, y: number];

export interface WorldOptions {
  content?: Content;
  size?: Spot;
  /** One headquarters each. */
  players?: { at: Spot; tribe?: string; team?: number }[];
  nomads?: boolean;
  router?: RouterName;
  seed?: number;
  /** Shapes the flat meadow before the game starts. */
  shape?: (map: MapData, node: (spot: Spot) => number) => void;
}

/** A small real game without AIs, driven by real commands. */
export class TinyWorld {
  readonly game: Game;

  constructor({
    content = shippedContent,
    size = [32, 32],
    players = [{ at: [12, 12] }],
    ...options
  }: WorldOptions = {}) {
    const map = createMap({ width: size[0], height: size[1], wrapX: false, wrapY: false }, 0);
    const node = ([x, y]: Spot): number => latticeOf(map).nodeAt(x, y);
    options.shape?.(map, node);
    const setups = players.map(({ at, tribe = 'valefolk', team }, index) => ({
      tribe: content.tribes.findIndex(({ id }) => id === tribe),
      team: team ?? index,
      start: node(at),
    }));
    this.game = newGame(compileRules(content), map, setups, options.seed ?? 1, options.router ?? 'table');
    for (const player of this.game.state.players)
      (options.nomads ? startAsNomad : found)(this.game, player, player.start);
  }

  node([x, y]: Spot): number {
    return this.game.lattice.nodeAt(x, y);
  }

  good(id: string): number {
    const good = this.game.rules.goodIndex.get(id);
    if (good === undefined) throw new Error(`there is no good "${id}"`);
    return good;
  }

  headquarters(player = 0): Warehouse {
    return warehouseOf(this.game, this.game.state.players[player].warehouses[0]);
  }

  stock(id: string, warehouse = this.headquarters()): number {
    return warehouse.storage.stock[this.good(id)];
  }

  made(id: string, player = 0): number {
    return this.game.state.players[player].ledger.made[this.good(id)];
  }

  setStock(counts: Record<string, number>, warehouse = this.headquarters()): void {
    for (const [id, count] of Object.entries(counts)) {
      const change = count - this.stock(id, warehouse);
      this.game.state.players[warehouse.owner].ledger.granted[this.good(id)] += change;
      addToStock(this.game, warehouse, this.good(id), change);
    }
  }

  /** Throws if it is refused. */
  command(command: Command, player = 0): void {
    const refusal = execute(this.game, player, command);
    if (refusal) throw new Error(`${command.type} was refused: ${refusal}`);
  }

  /** A construction site, with a road. */
  build(type: string, spot: Spot, player = 0): Building {
    this.command({ type: 'build', building: type, node: this.node(spot) }, player);
    const site = buildingAt(this.game, this.node(spot));
    if (!site) throw new Error('the site is missing');
    this.connect(site);
    return site;
  }

  /** A finished building, without a road. */
  place(type: string, spot: Spot, player = 0): Building {
    const { rules } = this.game;
    const building = createBuilding(
      this.game,
      player,
      rules.buildings[rules.buildingIndex.get(type) ?? -1],
      this.node(spot),
    );
    openBuilding(this.game, building);
    return building;
  }

  connect(building: Building): Building {
    const { game } = this;
    const door = game.lattice.neighbour(building.node, SOUTH_EAST);
    const path = planRoad(game, game.state.players[building.owner], door, 30);
    if (!path) throw new Error('no road can reach it');
    if (path.length > 0) this.command({ type: 'buildRoad', path }, building.owner);
    return building;
  }

  run(ticks: number): void {
    runUntil(this.game, this.game.state.time + ticks);
    const faults = faultsOf(this.game);
    if (faults.length > 0) throw new Error(faults.join('; '));
  }

  /** Throws if the deadline passes, or if the books do not add up. */
  runUntil(isDone: () => boolean, within = minutes(10)): void {
    const { state } = this.game;
    for (const deadline = state.time + within; !isDone(); runUntil(this.game, state.time + seconds(1))) {
      if (state.time >= deadline) throw new Error(`it did not happen within ${within / minutes(1)} minutes`);
    }
    this.run(0);
  }
}
