import { Footing } from '../../map/build-space';
import { NONE } from '../../map/lattice';
import type { ACTIONS } from '../../mod/schema/scenario-actions';
import type { Refusal } from '../../sim/commands/command';
import { execute } from '../../sim/commands/execute';
import { destroyBuilding } from '../../sim/economy/demolition';
import { changeTerrain } from '../../sim/economy/map-work';
import { setObject } from '../../sim/economy/objects';
import { addToStock, spareStock, warehouseOf } from '../../sim/economy/warehouses';
import type { Game } from '../../sim/game';
import { buildingAt, flagAt, roadAt } from '../../sim/land/structures';
import { reveal } from '../../sim/land/vision';
import { listProspects } from '../../sim/military/targets';
import { isNomad } from '../../sim/scouting/nomads';
import { removeFlag } from '../../sim/transport/flags';
import { removeRoad } from '../../sim/transport/roads';
import type { Handlers } from './conditions';
import { addSoldiers, connect, placeBuilding, placeRoad, rankOf } from './placing';
import type { Stage } from './stage';

/** Stocks are 32-bit, and each person in a warehouse that burns is set walking. */
const MAX_STOCK = 100_000;

function setForbidden(stage: Stage, number: number, buildings: string[], areForbidden: boolean): Refusal {
  const { game } = stage;
  const { index, forbidden } = stage.player(number);
  const named = buildings.map((id) => stage.building(id).index);
  const types = new Set([...forbidden, ...named].filter((type) => areForbidden || !named.includes(type)));
  return execute(game, index, {
    type: 'steer',
    forbid: [...types].map((type) => game.rules.buildings[type].entry.id),
  });
}

function clearBlockedNode(game: Game, node: number): void {
  const building = buildingAt(game, node);
  if (building) destroyBuilding(game, building);
  const flag = flagAt(game, node);
  if (flag) removeFlag(game, flag);
  const road = roadAt(game, node);
  if (road) removeRoad(game, road);
  if (game.state.objects[node] !== NONE) setObject(game, node, NONE);
}

/** The actions that change the map and what the players have. */
export const worldActions = {
  give(stage, { player: number, goods }) {
    const { game } = stage;
    const player = stage.player(number);
    const gifts = Object.entries(goods).map(([id, count]) => ({ good: stage.good(id), count }));
    const home = player.warehouses.at(0);
    if (home === undefined && !isNomad(player)) return 'that player has no warehouse';
    for (const { good, count } of gifts) {
      if (home === undefined) {
        const load = stage.state.stocks[player.index];
        const held = load.find((amount) => amount.good === good);
        if (held) held.count = Math.min(MAX_STOCK, held.count + count);
        else load.push({ good, count });
        continue;
      }
      const warehouse = warehouseOf(game, home);
      const given = Math.max(0, Math.min(count, MAX_STOCK - warehouse.storage.stock[good]));
      player.ledger.granted[good] += given;
      addToStock(game, warehouse, good, given);
    }
    return null;
  },
  take(stage, { player: number, goods }) {
    const { warehouses, ledger } = stage.player(number);
    for (const [id, count] of Object.entries(goods)) {
      const good = stage.good(id);
      let left = count;
      for (const { storage } of warehouses.map((warehouse) => warehouseOf(stage.game, warehouse))) {
        const taken = Math.max(0, Math.min(left, spareStock(storage, good)));
        storage.stock[good] -= taken;
        ledger.lost[good] += taken;
        left -= taken;
      }
    }
    return null;
  },
  addSoldiers(stage, { at, soldiers, rank }) {
    const building = buildingAt(stage.game, stage.node(at));
    if (!building) return 'no building stands there';
    const added = addSoldiers(stage.game, building, rankOf(stage, building.owner, rank), soldiers);
    return added === 0 && soldiers > 0 ? 'it has no place for a soldier' : null;
  },
  allow: (stage, { player, buildings }) => setForbidden(stage, player, buildings, false),
  forbid: (stage, { player, buildings }) => setForbidden(stage, player, buildings, true),

  reveal(stage, { player, at, radius }) {
    reveal(stage.game, { player: stage.player(player).index, ...stage.area(at, radius) });
    return null;
  },
  placeBuilding(stage, fields) {
    const placed = placeBuilding(stage, fields);
    if (typeof placed === 'string') return placed;
    return fields.connect ? connect(stage.game, placed) : null;
  },
  placeRoad,
  destroy(stage, { at, radius }) {
    for (const node of stage.nodes(at, radius)) {
      const building = buildingAt(stage.game, node);
      if (building) destroyBuilding(stage.game, building);
    }
    return null;
  },
  setTerrain(stage, { at, radius, terrain }) {
    const { game } = stage;
    const area = stage.area(at, radius);
    const index = stage.index('terrains', terrain);
    for (const node of stage.nodes(at, radius)) changeTerrain(game, node, index);
    for (const node of game.lattice.disc(area.node, area.radius + 1))
      if (game.ground.footings[node] === Footing.blocked) clearBlockedNode(game, node);
    return null;
  },
  setObjects(stage, { at, radius, object }) {
    const { game } = stage;
    const index = object === undefined ? NONE : stage.index('objects', object);
    for (const node of stage.nodes(at, radius)) {
      const fits = index === NONE || game.ground.footings[node] !== Footing.blocked;
      if (fits && game.structures[node] === NONE) setObject(game, node, index);
    }
    return null;
  },
  setResource(stage, { at, radius, resource, amount }) {
    const { state, rules } = stage.game;
    const index = stage.index('resources', resource);
    for (const node of stage.nodes(at, radius)) {
      state.resources[node] = index;
      state.amounts[node] = Math.min(amount, rules.content.resources[index].maxAmount);
    }
    return null;
  },

  steer(stage, { player, switchOff, building, at, target }) {
    const request = building && [
      { building: stage.building(building).entry.id, position: at && stage.node(at) },
    ];
    const orders = { type: 'steer', switchOff, request, target: target && stage.node(target) };
    return execute(stage.game, stage.player(player).index, orders);
  },
  attack(stage, { player, at, soldiers }) {
    const { game } = stage;
    const { index } = stage.player(player);
    const aim = stage.node(at);
    const target = listProspects(game, index)
      .filter(
        (prospect) => prospect.soldiers.length > 0 && (prospect.kind !== 'lair' || prospect.node === aim),
      )
      .sort((a, b) => game.lattice.distance(a.node, aim) - game.lattice.distance(b.node, aim))
      .at(0);
    if (!target) return 'that player sees no enemy stronghold that its soldiers can reach';
    return execute(game, index, {
      type: 'attack',
      node: target.node,
      soldiers: Math.min(soldiers, target.soldiers.length),
    });
  },
} satisfies Partial<Handlers<typeof ACTIONS, Refusal>>;
