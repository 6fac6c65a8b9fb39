// The part of the script API that is for scenarios. A scenario's script keeps nothing between calls: what it must
// remember goes into variables, with `game.set` and `game.get`. Players are numbered from 1, and the default is 1.
import type { BuildingId, Command, Counts, GoodId, Id, IdleReason, Node, Survey } from './api';

/** The default export of a scenario's script. Its triggers and sequences join those of the scenario's data. */
export interface ScenarioScript {
  /** Within one game second they fire in the order of their ids. */
  triggers?: Record<string, Trigger>;
  /** They run side by side. */
  sequences?: Record<string, Sequence>;
}

export interface Trigger {
  when: When;
  /** Must hold when the event comes. */
  if?(game: ScenarioGame, event: TriggerEvent): boolean;
  then(game: ScenarioGame, event: TriggerEvent): void;
  /** Whether it can fire more than once. Default: false. */
  repeat?: boolean;
  /** False if it waits for `game.switchTrigger`. */
  on?: boolean;
}

export interface Sequence {
  /** False if it waits for `game.startSequence`. */
  starts?: boolean;
  steps: Step[];
}

/** Saves, reloads and playtests find a step by its name, which is an id and unique in its sequence. */
export interface Step {
  readonly type: 'say' | 'wait' | 'waitUntil' | 'do';
  readonly name: string;
}

/** Makes the steps of a sequence. A playtest that starts at a later step runs each earlier `do` and `ifSkipped`. */
export const step: {
  /** Shows one of the scenario's messages. The step is named like it, unless a name is given. */
  say(message: string, name?: string): Step;
  wait(name: string, seconds: number): Step;
  /** Asks `test` once a game second. `ifSkipped` does what the player would have done. */
  waitUntil(
    name: string,
    test: (game: ScenarioGame) => boolean,
    ifSkipped?: (game: ScenarioGame) => void,
  ): Step;
  do(name: string, act: (game: ScenarioGame) => void): Step;
};

export type Difficulty = 'easy' | 'normal' | 'hard';
export type ObjectiveState = 'hidden' | 'open' | 'done' | 'failed';
export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };
export type Position = [x: number, y: number];

/** A position, a region's id, `'event'` for where the trigger's event happened, or where a player started or settled. */
export type Place = Position | string | { home: number };

export interface Area {
  at: Place;
  /** Default: the region's radius, or 0. */
  radius?: number;
}

export interface Within {
  /** Default: anywhere. */
  in?: Place;
  /** Default: the region's radius, or 0. */
  radius?: number;
}

export interface ForPlayer {
  player?: number;
}

/** What a trigger waits for. Without a `player`, any player's will do. */
export type When =
  | { type: 'start' }
  /** `if` comes true. It is asked every game second. */
  | { type: 'conditionsMet' }
  | { type: 'time' | 'every'; seconds: number }
  /** From `game.signal`, or a timer. */
  | { type: 'signal'; signal: string }
  | { type: 'objective'; objective: string; state?: ObjectiveState }
  /** A building is `lost` to an attack, and otherwise `destroyed`. */
  | ({
      type: 'finished' | 'landGained' | 'attacked' | 'captured' | 'lost' | 'destroyed';
      building?: BuildingId;
    } & ForPlayer &
      Within)
  | ({ type: 'settled' | 'hutVisited' | 'cleared' } & ForPlayer & Within)
  | ({ type: 'defeated' } & ForPlayer);

/** Null where a field does not apply. */
export interface TriggerEvent {
  type: When['type'];
  player: number | null;
  at: Position | null;
  building: BuildingId | null;
}

export interface BuildingQuery extends ForPlayer, Within {
  building?: BuildingId;
  /** Default: `finished`. `begun` and `connected` (to a warehouse) include sites, and `staffed` needs the crew or a soldier inside. */
  state?: 'finished' | 'begun' | 'connected' | 'staffed';
}

export interface FoundBuilding {
  at: Position;
  building: BuildingId;
  finished: boolean;
  soldiers: number;
  idle: IdleReason;
}

export interface NewBuilding extends ForPlayer, Area {
  building: BuildingId;
  /** Sixths of a turn, for a wall. */
  rotation?: number;
  /** False for a construction site. */
  finished?: boolean;
  /** Default: 1, if it has a place. */
  soldiers?: number;
  rank?: GoodId;
  /** Lays a road from it to the network. */
  connect?: boolean;
}

/** Null if it was done, and otherwise why not. An id that does not exist is an error instead. */
export type Refusal = string | null;

/** The game as a scenario sees it: whole, and without fog. */
export interface ScenarioGame {
  readonly difficulty: Difficulty;

  /** Game seconds since the start. */
  seconds(): number;
  /** In the player's warehouses. */
  stock(good: GoodId, player?: number): number;
  /** Made so far. */
  produced(good: GoodId, player?: number): number;
  /** How many there are. */
  buildings(query?: BuildingQuery): number;
  /** Oldest first. */
  findBuildings(query?: BuildingQuery): FoundBuilding[];
  soldiers(player?: number): number;
  /** Soldiers included. */
  people(player?: number): number;
  roads(player?: number): number;
  /** The nodes that the player holds. */
  land(query?: ForPlayer & Within): number;
  /** The nodes that the player has seen. */
  explored(query?: ForPlayer & Within): number;
  /** The player's people who are out of doors. */
  visitors(query?: ForPlayer & Within): number;
  /** How many objects are on the map. */
  objects(query?: Within & { object?: Id<'objects'>; tag?: Id<'objectTags'> }): number;
  /** The player's economy, as an AI sees it. */
  survey(player?: number): Survey;
  timesFired(trigger: string): number;
  isDefeated(player?: number): boolean;
  /** Whether the player had enemies, and all are defeated. */
  enemiesDefeated(player?: number): boolean;
  /** Default: `done`. */
  objectiveIs(objective: string, state?: ObjectiveState): boolean;
  /** Whether there are objectives that are not optional, and all are done. */
  objectivesDone(): boolean;
  difficultyIs(difficulty: Difficulty): boolean;
  /** Throws the game's dice. */
  chance(percent: number): boolean;
  position(place: Place): Position;
  /** In steps, whatever lies between. */
  distance(from: Place, to: Place): number;
  /** For `command`. */
  node(place: Place): Node;

  /** A variable as a number: 0 if it was never set. */
  variable(name: string): number;
  /** A copy of a variable's value, or null if it was never set. */
  get(name: string): Json;
  /** The name is an id. Texts show the value in place of `{name}`. */
  set(name: string, value: Json): Refusal;
  /** Default: 1. */
  add(name: string, value?: number): Refusal;

  /** Shows one of the scenario's messages. */
  say(message: string): Refusal;
  /** Shows a line that is not translated, and does not pause the game. */
  announce(text: string, speaker?: string): Refusal;
  moveCamera(at: Place): Refusal;
  playSound(sound: Id<'sounds'>): Refusal;
  /** Default: `open`. */
  setObjective(objective: string, state?: ObjectiveState): Refusal;
  win(message?: string): Refusal;
  lose(message?: string): Refusal;

  /** Wares, workers or soldiers, into the first warehouse or a nomad's wagon. */
  give(goods: Counts, player?: number): Refusal;
  /** Out of the warehouses, as far as they are there. */
  take(goods: Counts, player?: number): Refusal;
  /** Into the building at a place, as far as it has room. Default: one, of the lowest rank. */
  addSoldiers(order: { at: Place; soldiers?: number; rank?: GoodId }): Refusal;
  allow(buildings: BuildingId[], player?: number): Refusal;
  forbid(buildings: BuildingId[], player?: number): Refusal;

  /** Shows land, which the player then remembers. */
  reveal(area: Area & ForPlayer): Refusal;
  /** On the nearest plot in the area. Only what claims land by itself can stand outside the player's. */
  placeBuilding(building: NewBuilding): Refusal;
  /** The places are joined by the shortest ways, and each end gets a flag. */
  placeRoad(road: ForPlayer & { path: Place[] }): Refusal;
  /** Burns every building in the area. */
  destroy(area: Area): Refusal;
  /** What stands where nobody can walk any more is destroyed. */
  setTerrain(area: Area & { terrain: Id<'terrains'> }): Refusal;
  /** Wherever nothing is built. Without an object it clears the area. */
  setObjects(area: Area & { object?: Id<'objects'> }): Refusal;
  setResource(area: Area & { resource: Id<'resources'>; amount: number }): Refusal;

  /** Tells an AI which behaviours rest, in place of those named before; what to build, and where; and what to go for. */
  steer(
    orders: ForPlayer & { switchOff?: string[]; building?: BuildingId; at?: Place; target?: Place },
  ): Refusal;
  /** Sends at most that many soldiers against the nearest enemy stronghold to `at` that they see and can reach. */
  attack(order: ForPlayer & { at: Place; soldiers: number }): Refusal;
  /** Anything that the player could do. */
  command(command: Command, player?: number): Refusal;

  /** Triggers hear it a second later. */
  signal(signal: string): Refusal;
  /** Sends the signal after a while. A timer of that name begins anew. */
  startTimer(signal: string, seconds: number): Refusal;
  stopTimer(signal: string): Refusal;
  /** Default: on, even if it has fired before. */
  switchTrigger(trigger: string, on?: boolean): Refusal;
  /** Starts a sequence, or moves it to a step. A sequence that moves itself goes on a second later. */
  startSequence(sequence: string, step?: string): Refusal;
  stopSequence(sequence: string): Refusal;
}
