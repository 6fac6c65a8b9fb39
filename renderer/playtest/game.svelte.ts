import type { PlaytestReport, ScriptLog } from '../../engine/host/playtest/api';
import type { Alert } from '../../engine/lab/inspect/alerts';
import type { MatchSetup, PlayerReport, Seat } from '../../engine/lab/match-types';
import { firstViewer } from '../../engine/lab/seats';
import { Scene } from '../../engine/lab/view/scene';
import type { SceneChanges, ViewFrame } from '../../engine/lab/view/scene-types';
import { type Lattice, latticeOf } from '../../engine/map/lattice';
import { compileRules } from '../../engine/mod/compile/compile-rules';
import type { Content } from '../../engine/mod/content';
import type { Rules, Tribe } from '../../engine/mod/rule-types';
import { keepUnchanged } from '../mod/keep-unchanged';
import { app } from '../shell/app.svelte';
import { Controls } from './human/controls.svelte';
import { lookOf } from './timeline/look-of';
import { ask } from './live.svelte';
import { Story } from './scenario/story.svelte';
import { cueOf, play } from './sound/cues';
import { TimelineState } from './timeline/timeline-state.svelte';

const MAX_LOGS = 300;
const PULSE_MILLISECONDS = 300;

/** What the page knows of a playtest. It stays the same object over jumps, branches and reloads. */
export class Game {
  readonly scene: Scene;
  /** Its seats are as they are at the playhead. */
  setup: MatchSetup;
  firstSeats: Seat[];
  /** As it is at the playhead. A saved game has mods of its own. */
  content: Content;
  rules: Rules;
  /** Goes up when a reload has changed how something is drawn. */
  look = $state(0);
  timeline = new TimelineState();
  story = new Story();
  readonly lattice: Lattice;
  readonly controls = new Controls(this);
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
  /** Whose fog the game is seen through; null shows everything. */
  viewer = $state<number | null>(null);
  /** Everybody's, newest first. */
  alerts = $state.raw<Alert[]>([]);
  readonly shownAlerts = $derived(this.alerts.filter((alert) => this.#concerns(alert)));
  /** Goes up a few times a second and after each order, when live answers should be asked for again. */
  pulse = $state(0);
  onSceneChange: ((changes: SceneChanges) => void) | undefined;
  onFocus: ((node: number) => void) | undefined;
  #pulsedAt = 0;
  #reportedTime = Infinity;

  constructor(
    setup: MatchSetup,
    content: Content,
    /** A restart leaves the view where it is. */
    readonly isRestart: boolean,
  ) {
    this.scene = new Scene(setup.map, setup.seats);
    this.setup = $state.raw(setup);
    this.firstSeats = setup.seats;
    this.content = $state.raw(content);
    this.rules = $state.raw(compileRules(content));
    this.lattice = latticeOf(setup.map);
    this.viewer = firstViewer(setup.seats);
    this.selected = this.viewer ?? 0;
  }

  /** The player whom the user gives orders for. */
  get human(): number | null {
    return this.viewer !== null && this.#isPlayedByHand(this.viewer) ? this.viewer : null;
  }

  /** While a human is in the game, only humans' views can be chosen. */
  get viewers(): (number | null)[] {
    const players = [...this.setup.seats.keys()];
    const humans = players.filter((player) => this.#isPlayedByHand(player));
    return humans.length > 0 ? humans : [null, ...players];
  }

  /** Whether a player's affairs are open to the user: a human knows only those of the team. */
  knows(player: number): boolean {
    return this.human === null || this.setup.seats[player].team === this.setup.seats[this.human].team;
  }

  get stockShown(): number {
    return this.knows(this.selected) ? this.selected : (this.human ?? 0);
  }

  async viewAs(viewer: number | null): Promise<void> {
    this.controls.cancel();
    this.viewer = viewer;
    this.selected = viewer ?? this.selected;
    await app.host.setViewer(viewer);
    if (viewer !== null) await this.goHome(viewer);
  }

  async goHome(player: number): Promise<void> {
    const realm = this.knows(player) && (await ask('realm', [player]));
    this.onFocus?.(realm ? realm.home : this.startOf(player));
  }

  /** Shows a node, and opens what is there. */
  goTo(node: number): void {
    this.onFocus?.(node);
    this.controls.select(node);
  }

  tribeOf(player: number): Tribe {
    return this.rules.tribes[
      this.content.tribes.findIndex(({ id }) => id === this.setup.seats[player].tribe)
    ];
  }

  startOf(player: number): number {
    return this.setup.map.starts[this.setup.seats[player].start];
  }

  nameOf(player: number): string {
    return this.story.view?.playerNames[player] ?? `Player ${this.setup.seats[player].start + 1}`;
  }

  takeFrame(frame: ViewFrame): void {
    const changes = this.scene.apply(frame);
    this.time = frame.time;
    this.onSceneChange?.(changes);
    if (performance.now() - this.#pulsedAt < PULSE_MILLISECONDS) return;
    this.#pulsedAt = performance.now();
    this.pulse++;
  }

  takeReport(report: PlaytestReport): void {
    const { actualSpeed, players, winner, logs, alerts } = report;
    this.#takeCourse(report);
    if (alerts) this.#takeAlerts(alerts);
    this.#reportedTime = report.time;
    if (winner !== null && this.winner === null && this.#isWinner(winner)) play(this.content, 'victory');
    this.pulse++;
    this.actualSpeed = actualSpeed || undefined;
    this.players = players;
    this.winner = winner;
    if (logs.length > 0) this.logs = [...this.logs, ...logs].slice(-MAX_LOGS);
    this.#keepViewerFair();
    if (report.scenario) this.story.take(this, report.scenario);
  }

  /** For the banner, once the game is over for the viewer. */
  get outcome(): string | undefined {
    const { viewer, winner, setup } = this;
    if (setup.scenario) return undefined;
    const isHuman = viewer !== null && setup.seats[viewer].ai === null;
    if (winner === null)
      return isHuman && this.players.at(viewer)?.defeated ? 'You are defeated.' : undefined;
    if (!isHuman) return `Player ${winner} has won.`;
    return this.#isWinner(winner) ? 'You have won.' : `You have lost to Player ${winner}.`;
  }

  #isWinner(slot: number): boolean {
    const { seats } = this.setup;
    return (
      this.viewer !== null && seats.find(({ start }) => start + 1 === slot)?.team === seats[this.viewer].team
    );
  }

  #isPlayedByHand(player: number): boolean {
    const isOver =
      this.winner !== null ||
      this.failure !== undefined ||
      Boolean(this.story.view?.outcome) ||
      this.players.at(player)?.defeated;
    return this.setup.seats[player].ai === null && !this.isPassive(player) && !isOver;
  }

  isPassive(player: number): boolean {
    const scenario = this.content.scenarios.find(({ id }) => id === this.setup.scenario?.id);
    return scenario?.players.at(player)?.passive ?? false;
  }

  /** Who watches everybody is spared the everyday news. */
  #concerns(alert: Alert): boolean {
    if (alert.kind === 'defeated') return true;
    return this.viewer === null ? cueOf(alert) !== 'news' : alert.player === this.viewer;
  }

  #takeCourse({ timeline, rewoundTo, content, seats }: PlaytestReport): void {
    this.timeline.take(timeline);
    if (rewoundTo !== undefined) this.logs = this.logs.filter(({ time }) => time <= rewoundTo);
    if (seats.some(({ ai }, player) => ai !== this.setup.seats[player].ai))
      this.setup = { ...this.setup, seats };
    if (!content) return;
    const old = this.content;
    this.content = keepUnchanged(old, content);
    this.rules = compileRules(this.content);
    if (this.content.assets !== old.assets || lookOf(content) !== lookOf(old)) this.look++;
  }

  /** A jump or a change of seats can bring a human into the game, who then sees only what a human may. */
  #keepViewerFair(): void {
    if (this.human === null && this.controls.intent) this.controls.begin(undefined);
    if (this.viewers.includes(this.viewer)) return;
    [this.viewer] = this.viewers;
    this.selected = this.viewer ?? this.selected;
    void app.host.setViewer(this.viewer);
  }

  #takeAlerts(alerts: Alert[]): void {
    this.alerts = alerts;
    if (this.timeline.isJumping) return;
    for (const alert of alerts)
      if (alert.player === this.human && alert.time > this.#reportedTime) play(this.content, cueOf(alert));
  }
}
