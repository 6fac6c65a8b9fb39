import type {
  GameToOpen,
  JumpGoal,
  JumpResult,
  PlaytestReport,
  ResumedGame,
  SaveSource,
  Speed,
} from '../../engine/host/playtest/api';
import type { MatchSetup, Start } from '../../engine/lab/match-types';
import type { ScenarioOptions } from '../../engine/lab/scenario/setup';
import type { RouterName } from '../../engine/sim/state';
import type { MapDocument } from '../map/map-document.svelte';
import { openMap } from '../map/open-map.svelte';
import { mod } from '../mod/open-mod.svelte';
import { onePerLine, problems } from '../problems/problems.svelte';
import { app, type Workspace } from '../shell/app.svelte';
import { HostError } from '../shell/connect';
import { messageOf } from '../ui/toasts.svelte';
import { waits } from '../ui/waits.svelte';
import { Game } from './game.svelte';
import { lineUp, type SeatChoices } from './line-up';

export const SPEEDS: Speed[] = [1, 2, 4, 8, 16, 64, 'top'];

/** Why a game could not start, and where that is mended. */
export type Obstacle = { message: string } & (
  { in: 'map' | 'setup' } | { in: 'file'; file: string; line: number }
);

class Refusal extends Error {
  constructor(
    message: string,
    readonly mendIn: 'map' | 'setup',
  ) {
    super(message);
  }
}

/** Starts, steers and stops the one playtest. */
class Playtest {
  game = $state.raw<Game>();
  obstacle = $state.raw<Obstacle>();
  starting = $state(false);
  speed = $state<Speed>(4);
  paused = $state(false);
  seed = $state(1);
  start = $state<Start>('headquarters');
  router = $state<RouterName>('table');
  choices = $state.raw<SeatChoices>({});
  settingUp = $state(false);
  consoleShown = $state(false);
  panelsShown = $state(true);
  /** The revision of the mod that the game was last offered. */
  playedRevision = $state(0);

  /** Whether the game came from a save or a batch, with a map and mods of its own. */
  #isOpened = $state(false);
  /** Whether it was started to be played, and not to be tested. */
  #isForPlayer = $state(false);
  /** Begins the game anew with the saved mod. Undefined if the game has mods of its own. */
  #again = $state.raw<() => Promise<void>>();
  #document: MapDocument | null = null;
  #cameFrom: Workspace = 'map';
  /** Goes up with each start and stop, so that an overtaken start gives up. */
  #turn = 0;

  constructor() {
    app.on('playtestFrame', (frame) => {
      this.game?.takeFrame(frame);
      // The host sends no more until this is done, so frames never outrun the screen.
      return new Promise((resolve) => requestAnimationFrame(() => resolve()));
    });
    app.on('playtestReport', (report) => this.#takeReport(report));
    app.on('playtestRestarted', () => this.#takeRestart());
    app.on('playtestFailed', (message) => this.#fail(message));
    app.on('hostLost', () => this.#fail('The engine stopped. Your edits are safe.'));
  }

  get running(): boolean {
    return this.game !== undefined && this.game.failure === undefined;
  }

  get isOfOpenMap(): boolean {
    return this.game !== undefined && !this.#isOpened;
  }

  /** While true the window shows the game and nothing else. */
  get isPlayerView(): boolean {
    return this.#isForPlayer && this.game !== undefined && app.workspace === 'playtest';
  }

  /** A saved game need not be on the map that is in the editor. */
  get savedGameName(): string | undefined {
    if (!this.game || !this.#isOpened) return undefined;
    if (this.game.story.view) return this.game.story.view.name;
    return `${this.game.setup.map.info.name} (saved game)`.trim();
  }

  /** Whether the game takes the mod's files as they are saved. */
  get followsMod(): boolean {
    return this.running && !this.starting && this.#again !== undefined;
  }

  /** The game and its setup belong to one map, and end when another is opened. */
  follow(document: MapDocument | null): void {
    if (document === this.#document) return;
    this.#document = document;
    this.choices = {};
    void this.#end();
  }

  /** Plays the map, scripts and tables as they are in the editor. */
  async play(): Promise<void> {
    const { document } = openMap;
    if (!document) return;
    this.follow(document);
    if (app.workspace !== 'playtest') this.#cameFrom = app.workspace === 'welcome' ? 'map' : app.workspace;
    app.workspace = 'playtest';
    const turn = ++this.#turn;
    this.starting = true;
    this.obstacle = undefined;
    try {
      await mod.saveAll();
      if (turn !== this.#turn) return;
      document.jobs.finishNow();
      const setup = this.#setUp(document);
      this.playedRevision = mod.revision;
      const { speed } = this;
      await this.#awaitStart(app.host.startPlaytest(setup, speed));
      if (turn !== this.#turn) return;
      this.#isOpened = this.#isForPlayer = false;
      this.#again = (): Promise<void> => this.play();
      problems.playFaults = [];
      this.paused = false;
      this.game = new Game(setup, app.content, this.game !== undefined);
      this.starting = false;
      // A speed that was chosen while the game loaded has not reached it.
      if (this.speed !== speed) await this.setSpeed(this.speed);
    } catch (error) {
      if (turn !== this.#turn) return;
      const ending = this.#end();
      this.obstacle = obstacleOf(error);
      if (this.obstacle.in === 'file') problems.playFaults = [this.obstacle];
      await ending;
    }
  }

  /** Goes on from a saved game, paused. The map in the editor stays as it is. */
  async resume(source: SaveSource): Promise<void> {
    await this.#show(() => app.host.resumePlaytest(source), undefined, this.isPlayerView);
  }

  /** Plays a game again from its seed up to the tick `end`, and pauses there. The map in the editor stays as it is. */
  async open(game: GameToOpen, end: number): Promise<void> {
    this.playedRevision = mod.revision;
    const again = game.mods ? undefined : (): Promise<void> => this.open(game, end);
    if (await this.#show(() => app.host.openPlaytest(game), again)) await this.seek(end);
  }

  /** Plays a scenario from its start. `setUp` is asked again for each restart, so that it follows the mod. */
  async playScenario(setUp: () => Promise<MatchSetup>, isForPlayer: boolean): Promise<void> {
    const setup = await waits.reading('Setting up the scenario', setUp);
    if (!setup) return;
    this.playedRevision = mod.revision;
    const again = (): Promise<void> => this.playScenario(setUp, isForPlayer);
    const isRestart = this.game?.setup.scenario?.id === setup.scenario?.id;
    if (!(await this.#show(() => app.host.openPlaytest({ setup }), again, isForPlayer))) return;
    this.game?.story.tellFromTheStart();
    // A speed that suits watching is too fast for playing.
    await this.setSpeed(isRestart || this.game?.human === null ? this.speed : 1);
  }

  /** Saves the mod, and plays one of its scenarios with all of the playtest's tools. */
  testScenario(id: string, options?: ScenarioOptions): Promise<void> {
    return this.playScenario(async () => {
      await openMap.saveWithMod();
      return app.host.scenarioSetup(id, options);
    }, false);
  }

  async restart(): Promise<void> {
    const saved = this.game?.setup.scenario;
    if (this.#again || !saved) return this.#again?.();
    await this.playScenario(() => app.host.scenarioSetup(saved.id, saved), this.#isForPlayer);
  }

  /** Pauses, and goes to a tick, back or ahead. */
  async seek(tick: number): Promise<void> {
    await this.jump({ to: Math.round(tick) });
  }

  /** Pauses, and returns once the goal is reached, or another has taken its place. */
  async jump(goal: JumpGoal): Promise<JumpResult | undefined> {
    const { game } = this;
    if (!game || !this.running) return undefined;
    const pausing = this.paused ? undefined : this.setSpeed(this.speed, true);
    const [result] = await Promise.all([game.timeline.follow(goal.to, app.host.jumpPlaytest(goal)), pausing]);
    return result;
  }

  /** Hot reload. Unless `always`, the game takes the saved files only if they have changed since it last did. */
  async reload(always = false): Promise<void> {
    const { game } = this;
    this.playedRevision = mod.revision;
    const result = await app.host.reloadPlaytest(always);
    if (result) game?.timeline.takeReload(result);
  }

  /** False if the start was cancelled or overtaken, so that `game` is another one. */
  async #show(
    begin: () => Promise<ResumedGame>,
    again?: () => Promise<void>,
    isForPlayer = false,
  ): Promise<boolean> {
    const turn = ++this.#turn;
    try {
      const begun = await this.#awaitStart(begin());
      if (!begun || turn !== this.#turn) return false;
      const { setup, content } = begun;
      if (app.workspace !== 'playtest') this.#cameFrom = app.workspace;
      app.workspace = 'playtest';
      problems.playFaults = [];
      this.obstacle = undefined;
      this.paused = true;
      this.#isOpened = true;
      this.#isForPlayer = isForPlayer || setup.scenario?.campaign !== undefined;
      this.#again = again;
      this.game = new Game(setup, content, false);
      return true;
    } finally {
      if (turn === this.#turn) this.starting = false;
    }
  }

  /** Undefined if the user cancels. That also ends the last game, which the host may have given up for this one. */
  #awaitStart<Started>(starting: Promise<Started>): Promise<Started | undefined> {
    return waits.reading('Starting the game', async ({ stop: { signal } }) => {
      signal.onabort = () => void this.stop();
      const started = await starting;
      if (signal.aborted && !this.game && !this.starting) await app.host.stopPlaytest();
      return started;
    });
  }

  /** Ends the game, and goes back to where Play was pressed. */
  async stop(): Promise<void> {
    if (app.workspace === 'playtest') app.workspace = this.#cameFrom;
    await this.#end();
  }

  async #end(): Promise<void> {
    const active = this.running || this.starting;
    this.#turn++;
    this.game = this.obstacle = undefined;
    this.starting = false;
    if (active) await app.host.stopPlaytest();
  }

  async setSpeed(speed: Speed, paused = false): Promise<void> {
    this.speed = speed;
    this.paused = paused;
    if (!this.game || !this.running) return;
    this.game.actualSpeed = undefined;
    await app.host.setSpeed(paused ? 0 : speed);
  }

  #setUp({ map, name }: MapDocument): MatchSetup {
    const rows = lineUp(map, app.content, this.choices);
    if (rows.length === 0)
      throw new Refusal(
        'The map has no start positions. Place one for each player with the start tool.',
        'map',
      );
    const seats = rows
      .filter(({ playing }) => playing)
      .map(({ start, tribe, ai, level, team }) => ({ start, tribe, ai, level, team }));
    if (seats.length === 0) throw new Refusal('Every seat is empty. Give at least one to a player.', 'setup');
    // A copy, since the map can be edited while its game runs.
    return {
      mapFile: name,
      map: structuredClone(map),
      seats,
      seed: this.seed,
      start: this.start,
      router: this.router,
    };
  }

  #takeRestart(): void {
    if (!this.game) return;
    const { setup, content, logs, alerts, selected, viewer, timeline, story, firstSeats } = this.game;
    this.game = Object.assign(new Game(setup, content, true), {
      logs,
      alerts,
      selected,
      viewer,
      timeline,
      story,
      firstSeats,
    });
  }

  #takeReport(report: PlaytestReport): void {
    if (!this.game) return;
    this.game.takeReport(report);
    if (report.errors.length === 0) return;
    // Every player runs the same script into the same mistake.
    problems.playFaults = onePerLine([...problems.playFaults, ...report.errors]);
    this.consoleShown = true;
  }

  #fail(message: string): void {
    if (this.game) this.game.failure ??= message;
  }
}

function obstacleOf(error: unknown): Obstacle {
  if (error instanceof Refusal) return { in: error.mendIn, message: error.message };
  const message = messageOf(error);
  if (!(error instanceof HostError) || !error.place) return { in: 'map', message };
  const { file, line } = error.place;
  return { in: 'file', file, line, message: error.reason ?? message };
}

export const playtest = new Playtest();
