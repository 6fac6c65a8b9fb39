import type { Ground } from '../map/build-space';
import type { Lattice } from '../map/lattice';
import type { MatrixRow, Measure } from '../mod/compile/compile-war';
import type { BuildingType, Rules, Tribe } from '../mod/rule-types';
import type { Holdings } from './land/holdings';
import type { Vision } from './land/vision';
import type { Search } from './search';
import type { Settings } from './settings';
import type { Building, GameState, Notice, Unit } from './state';
import type { RoadGraph } from './transport/road-graph';
import type { Router } from './transport/router';

/** What the layers above fill in. */
export interface Hooks {
  /** Lets a player's AI think. It may only act through commands. */
  wakeAgent?: (player: number) => void;
  directScenario?: () => void;
  /** For watchers, who must not change the game. */
  onNotice?: (player: number, notice: Notice) => void;
  /** Likewise, just before a building goes. */
  onFall?: (building: Building) => void;
  /** Likewise, just before a fighter throws the die. It throws again, with the same lists, if its action cannot be done. */
  onDraw?: (unit: Unit, facts: Record<Measure, number>, rows: MatrixRow[], weights: number[]) => void;
}

/** The state, its rules, and caches that give the same answers when they are rebuilt from those two. */
export interface Game {
  readonly state: GameState;
  readonly rules: Rules;
  readonly settings: Settings;
  readonly router: Router;
  readonly hooks: Hooks;
  readonly lattice: Lattice;
  readonly ground: Ground;
  /** By node: the id of the flag, road or building that `ground.occupants` names. */
  readonly structures: Int32Array;
  /** By player. */
  readonly graphs: RoadGraph[];
  /** By `flag * 6 + direction`: how many of its wares wait for that road. */
  readonly waiting: Uint8Array;
  readonly search: Search;
  /** By node: the nodes of the towers and lairs that have it in reach. */
  readonly guarded: Map<number, number[]>;
  readonly vision: Vision;
  readonly holdings: Holdings;
}

export const typeOf = (game: Game, building: Building): BuildingType => game.rules.buildings[building.type];

export const tribeOf = (game: Game, player: number): Tribe =>
  game.rules.tribes[game.state.players[player].tribe];

export const isWall = (game: Game, building: Building): boolean =>
  typeOf(game, building).entry.size === 'wall';

export const isFinished = (building: Building): boolean => building.unbuilt === 0;
