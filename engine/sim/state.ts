import type { MapShape } from '../map/lattice';
import type { RouterName } from '../mod/schema/game-options';
import type { AgentState } from './agent-state';
import type { EventQueue } from './event-queue';
import type { Dice } from './random';
import type { ScenarioState } from './scenario-state';
import type { Recollection, Rover, SearchMap } from './scouting/scouting-state';
import type { Store } from './store';

export type * from './agent-state';
export type * from './scouting/scouting-state';

// All of a game, as plain data: whatever is here is saved and hashed, and nothing else may decide play.
// NONE (-1) stands for a missing id, node or good. Times are ticks. Paths are never changed in place.

export interface Flag {
  id: number;
  node: number;
  owner: number;
  building: number;
  /** By the direction in which each road leaves. */
  roads: number[];
  /** Oldest first. */
  wares: number[];
  /** Carriers who wait for room here, first come first. */
  queue: number[];
  /** What the router has written here, if it writes on flags. */
  signs: Int32Array | null;
}

export interface Road {
  id: number;
  owner: number;
  path: number[];
  /** End 0 is the path's first node, and end 1 its last. */
  flag0: number;
  flag1: number;
  /** In which it leaves that end's flag. */
  direction0: number;
  direction1: number;
  /** The walk from that end to the other. */
  ticks0: number;
  ticks1: number;
  /** Units, also while they are on their way. Only a paved road gets a helper. */
  carrier: number;
  helper: number;
  paved: boolean;
  /** How many extra lengths the road counts for in routing. */
  congestion: number;
  busyTicks: number;
  busySince: number;
  /** Percent, over the last full span. */
  load: number;
}

export interface Ware {
  id: number;
  good: number;
  owner: number;
  /** The building that expects it, and counts it as coming. */
  goal: number;
  /** While it lies on a flag, the direction of the road that it waits for. */
  direction: number;
  /** It follows a call, and no building counts on it yet. */
  called: boolean;
}

/** A request that a carrier takes along, or word that one no longer holds. */
export interface Note {
  good: number;
  written: number;
  holds: boolean;
}

/** What the routers that work by calls keep for a player. */
export interface Routing {
  /** By ware type or field: the nodes of the flags that call. */
  calls: number[][];
  /** By field: how many more flags it must stay the same on to be settled. */
  restless: number[];
  /** The position in the player's flags that was updated last. */
  cursor: number;
}

export type Task =
  /** Walking to `home` or `road`. */
  | 'travel'
  | 'inside'
  // A carrier on its road.
  | 'idle'
  | 'fetch'
  | 'carry'
  | 'blocked'
  | 'enter'
  | 'leave'
  // A scout or the wagon, which is `idle` while it waits.
  | 'rove'
  | 'settle'
  // A soldier in the field, or a creature.
  | 'march'
  | 'step'
  | 'wait'
  | 'fight'
  | 'breach'
  | 'cast'
  | 'heal'
  | 'sleep'
  // A worker out on the map.
  | 'goOut'
  | 'work'
  | 'comeBack'
  | 'giveUp'
  | 'build';

/** Why a unit belongs to its `home` or `road`. */
export type Role =
  | 'carrier'
  | 'builder'
  | 'crew'
  | 'garrison'
  | 'input'
  | 'stock'
  | 'rover'
  | 'attacker'
  | 'defender'
  | 'creature';

export const PATH_END = 1000;

/** A person or animal outside the warehouses. A creature has no owner, and its `good` counts on past the goods. */
export interface Unit {
  id: number;
  owner: number;
  good: number;
  role: Role;
  task: Task;
  ticket: number;
  home: number;
  road: number;
  ware: number;
  note: Note | null;
  experience: number;
  /** The damage that it had taken when it began to rest, or with `restsSince` NONE has taken by now. */
  wounds: number;
  restsSince: number;
  /** A fighter's nodes: the place that is fought over, where it came from, and what it is turned to. */
  site: number;
  origin: number;
  facing: number;
  givesUpAt: number;
  /** It moves evenly along the path from `from` to `to`, which run from 0 to PATH_END. */
  path: number[];
  from: number;
  to: number;
  departs: number;
  arrives: number;
}

export interface Input {
  good: number;
  capacity: number;
  held: number;
  coming: number;
  /** Grows with each delivery, by less for a larger share. The lowest is served next. */
  turn: number;
}

export const StoragePolicy = { accept: 0, refuse: 1, clear: 2 } as const;

/** Each list is by good. */
export interface Storage {
  stock: Int32Array;
  coming: Int32Array;
  /** What it collects to equip a worker. */
  wanted: Int32Array;
  policies: Uint8Array;
}

export type IdleReason =
  | 'none'
  | 'noBuilder'
  | 'noWorker'
  | 'noInput'
  | 'notNeeded'
  | 'nothingInReach'
  | 'nobodyToTrain'
  | 'outputBlocked'
  | 'paused';

export interface Building {
  id: number;
  type: number;
  owner: number;
  node: number;
  flag: number;
  rotation: number;
  /** When it was placed or taken. Replaying that tick tells why. */
  placedAt: number;
  /** 0 low, 1 normal, 2 high: who gets scarce wares first. */
  priority: number;
  paused: boolean;
  /** The wares that its construction takes, and has yet to use. Finished at 0. */
  cost: number;
  unbuilt: number;
  builder: number;
  /** Units by post, those on their way included. */
  crew: number[];
  /** Those on their way included. */
  soldiers: number[];
  soldiersWanted: number;
  /** Whether it holds the land around it. */
  claims: boolean;
  inputs: Input[];
  /** Wares that wait for room on its flag. */
  outbox: number[];
  storage: Storage | null;
  ticket: number;
  /** The running recipe, and the one to try first next time. */
  recipe: number;
  nextRecipe: number;
  step: number;
  /** The node reserved for map work. */
  target: number;
  idle: IdleReason;
  /** The good that is lacking, or the recipe that finds nothing. */
  idleAbout: number;
  /** Productivity in parts per million, as of `activityAt`. */
  activity: number;
  activityAt: number;
  producedAt: number;
  /** What blows have done to a wall. */
  damage: number;
  /** A tower's latest shot. */
  shotAt: number;
  shotNode: number;
}

export interface Lair {
  node: number;
  object: number;
  /** Units, in the order in which its object lists them. NONE where one has fallen. */
  creatures: number[];
  /** The next respawn. */
  ticket: number;
}

/** By good. Whatever exists is `granted + made - used - lost`. */
export interface Ledger {
  granted: Int32Array;
  made: Int32Array;
  used: Int32Array;
  lost: Int32Array;
}

export interface Player {
  index: number;
  tribe: number;
  team: number;
  /** The node that it started on. */
  start: number;
  defeated: boolean;
  /** Oldest first. */
  flags: number[];
  roads: number[];
  buildings: number[];
  warehouses: number[];
  /** By good: the buildings with an input for it. */
  consumers: number[][];
  /** By good: 1 if no consumer was left wanting at the last matching. */
  sated: Uint8Array;
  /** By good: the latest turn that was served. */
  turns: Int32Array;
  /** By good: lower goes first on a road. */
  ranks: Int32Array;
  /** By `good * building types + type`, from 0 to 10. */
  shares: Uint8Array;
  targetStocks: Int32Array;
  /** By good: how many open posts wait for one. */
  lacking: Int32Array;
  /** Recruiting stops once this percentage of the people are soldiers. */
  soldierShare: number;
  /** How many soldiers an outpost wants once it is finished; 0 fills it. */
  newGarrison: number;
  /** Building types that a scenario does not allow. */
  forbidden: number[];
  ledger: Ledger;
  land: number;
  explored: number;
  /** Allies share one. */
  recollection: number;
  rovers: Rover[];
  scoutsTrained: number;
  searchMap: SearchMap | null;
  handovers: number;
  routing: Routing | null;
  rerouteTicket: number;
  hiringTicket: number;
  agent: AgentState | null;
}

export { ROUTER_NAMES, type RouterName } from '../mod/schema/game-options';

export interface GameState extends MapShape {
  time: number;
  dice: Dice;
  queue: EventQueue;
  router: RouterName;
  heights: Uint8Array;
  terrains: Uint8Array;
  objects: Int16Array;
  /** By node: the events that its object waits for. */
  transitionTickets: Int32Array;
  spreadTickets: Int32Array;
  resources: Int8Array;
  amounts: Uint8Array;
  /** 1 where a worker is on the way to work. */
  reserved: Uint8Array;
  owners: Int8Array;
  /** One bit per player. */
  explored: Uint16Array;
  recollections: Recollection[];
  flags: Store<Flag>;
  roads: Store<Road>;
  buildings: Store<Building>;
  units: Store<Unit>;
  wares: Store<Ware>;
  /** The units that take turns: soldiers in the field, and creatures that are awake. */
  fighters: number[];
  lairs: Lair[];
  players: Player[];
  scenario?: ScenarioState;
}
