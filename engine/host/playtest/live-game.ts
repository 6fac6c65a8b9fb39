import { Records } from '../../lab/inspect/records';
import { type Alert, alertOf } from '../../lab/inspect/alerts';
import { answer, type Question } from '../../lab/inspect/questions';
import type { Match } from '../../lab/match';
import { firstViewer } from '../../lab/seats';
import { Watcher } from '../../lab/view/watcher';
import type { Command, Refusal } from '../../sim/commands/command';
import { minutes, TICKS_PER_SECOND } from '../../sim/time';
import type { Speed } from './api';
import type { FromPlaytest, ToPlaytest } from './messages';
import type { MapData } from '../../map/map-data';
import { Pacer } from './pacer';

const FRAME_MS = 1000 / 60;
const REPORT_MS = 1000;
/** In one report, for each player. */
const MAX_ALERTS = 20;
/** Frames hold ticks in 32 bits. */
const MAX_HOURS = 20_000;

/** Plays a match against the clock, in slices short enough that orders are heard between them. */
export class LiveGame {
  readonly #pacer = new Pacer();
  readonly #watcher: Watcher;
  readonly #advisor = new Records();
  /** By player. */
  readonly #alerts: Alert[][];
  #sliceIsQueued = false;
  #pageIsReady = false;
  /** The match's time, and the part of the next tick that has passed, so that slow walks look smooth. */
  #time = 0;
  #framedTime = -1;
  #reported = { at: 0, time: 0, errorCount: 0 };

  constructor(
    private readonly match: Match,
    map: MapData,
    private readonly send: (message: FromPlaytest) => void,
  ) {
    this.#advisor.attach(match);
    this.#watcher = new Watcher(match.game, map);
    this.#watcher.viewer = firstViewer(match.seats);
    this.#time = this.#reported.time = match.time;
    this.#alerts = match.seats.map(() => []);
    match.game.hooks.onNotice = (player, notice): void => {
      const alert = alertOf(match.game, match.seats, player, notice);
      if (alert && this.#alerts[player].push(alert) > MAX_ALERTS) this.#alerts[player].shift();
    };
  }

  receive(order: ToPlaytest): void {
    if (order.type === 'speed') this.#setSpeed(order.speed);
    else if (order.type === 'capture') this.send({ type: 'captured', moment: this.match.moment() });
    else if (order.type === 'viewer') this.#setViewer(order.player);
    else if (order.type === 'command') this.#command(order.player, order.commands);
    else if (order.type === 'ask') this.send({ type: 'reply', value: this.#answer(order.question) });
    else this.#pageIsReady = true;
    if (!this.#sliceIsQueued) this.#sendFrame();
  }

  get #isPlaying(): boolean {
    return this.#pacer.speed !== 0 && this.match.winner === null;
  }

  /** A question that was meant for the game before this one must not end it. */
  #answer(question: Question): unknown {
    try {
      return answer(
        { match: this.match, records: this.#advisor, matchAt: () => new Promise(() => {}) },
        question,
      );
    } catch (error) {
      console.error(error);
      return undefined;
    }
  }

  #setViewer(player: number | null): void {
    this.#watcher.viewer = player;
    this.#framedTime = -1;
  }

  #command(player: number, commands: Command[]): void {
    let refusal: Refusal = null;
    for (const command of commands) refusal ??= this.match.command(player, command);
    this.#framedTime = -1;
    this.send({ type: 'reply', value: refusal });
    if (!this.#sliceIsQueued) this.#sendReport();
  }

  #setSpeed(speed: Speed): void {
    this.#pacer.change(speed, performance.now(), this.#time);
    this.#sendReport();
    if (!this.#sliceIsQueued) this.#playSlice();
  }

  #playSlice(): void {
    const { match } = this;
    if (match.time >= minutes(60 * MAX_HOURS)) {
      this.send({ type: 'over', reason: `The game has reached its limit of ${MAX_HOURS} hours.` });
      return;
    }
    const start = performance.now();
    const due = this.#pacer.due(start, match.time);
    const isBehind = (): boolean => match.time + 1 <= due && match.winner === null;
    while (isBehind() && performance.now() - start < FRAME_MS) {
      match.runUntil(Math.min(Math.floor(due), match.time + TICKS_PER_SECOND, this.#advisor.due));
      this.#advisor.observe();
    }
    this.#time = due < match.time + 1 ? due : match.time;

    this.#sliceIsQueued = this.#isPlaying;
    this.#sendFrame();
    if (match.winner !== null || start - this.#reported.at >= REPORT_MS) this.#sendReport();
    if (!this.#sliceIsQueued) return;
    if (isBehind()) setImmediate(() => this.#playSlice());
    else setTimeout(() => this.#playSlice(), Math.max(1, start + FRAME_MS - performance.now()));
  }

  #sendFrame(): void {
    if (!this.#pageIsReady || this.#time === this.#framedTime) return;
    this.#pageIsReady = false;
    this.#framedTime = this.#time;
    this.send({ type: 'frame', frame: { ...this.#watcher.frame(), time: this.#time } });
  }

  #sendReport(): void {
    const { match } = this;
    const last = this.#reported;
    this.#reported = { at: performance.now(), time: match.time, errorCount: match.scriptErrors.length };
    const gameSeconds = (match.time - last.time) / TICKS_PER_SECOND;
    const report = {
      time: match.time,
      actualSpeed: this.#isPlaying ? (gameSeconds * 1000) / (this.#reported.at - last.at) : 0,
      players: match.report(),
      winner: match.winner,
      errors: match.scriptErrors.slice(last.errorCount),
      logs: match.logs.splice(0),
      alerts: this.#alerts.flatMap((alerts) => alerts.splice(0)).sort((a, b) => a.time - b.time),
    };
    this.send({ type: 'report', report });
  }
}
