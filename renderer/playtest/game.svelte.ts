import type { PlaytestReport, ScriptLog } from '../../engine/host/api';
import type { MatchSetup, PlayerReport } from '../../engine/lab/match-types';
import { Scene } from '../../engine/lab/view/scene';
import type { SceneChanges, ViewFrame } from '../../engine/lab/view/scene-types';
import type { Content } from '../../engine/mod/content';

const MAX_LOGS = 300;

/** What the page knows of one run of a playtest. */
export class Game {
  readonly scene: Scene;
  /** In ticks. It changes with each frame, so whatever shows the scene can depend on it. */
  time = $state(0);
  actualSpeed = $state<number>();
  players = $state.raw<PlayerReport[]>([]);
  /** A slot, from 1. */
  winner = $state<number | null>(null);
  /** The latest ones. */
  logs = $state.raw<ScriptLog[]>([]);
  /** Why the game ended early, if it did. */
  failure = $state<string>();
  /** Whose stock is shown; an index into the seats. */
  selected = $state(0);
  onSceneChange: ((changes: SceneChanges) => void) | undefined;

  constructor(
    readonly setup: MatchSetup,
    /** A saved game has mods of its own. */
    readonly content: Content,
    /** A restart leaves the view where it is. */
    readonly isRestart: boolean,
  ) {
    this.scene = new Scene(setup.map);
  }

  headquartersOf(player: number): number {
    return this.setup.map.starts[this.setup.seats[player].start];
  }

  nameOf(player: number): string {
    return `Player ${this.setup.seats[player].start + 1}`;
  }

  takeFrame(frame: ViewFrame): void {
    const changes = this.scene.apply(frame);
    this.time = frame.time;
    this.onSceneChange?.(changes);
  }

  takeReport({ actualSpeed, players, winner, logs }: PlaytestReport): void {
    this.actualSpeed = actualSpeed || undefined;
    this.players = players;
    this.winner = winner;
    if (logs.length > 0) this.logs = [...this.logs, ...logs].slice(-MAX_LOGS);
  }
}
