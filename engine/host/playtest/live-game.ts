import { setImmediate as nextTurn } from 'node:timers/promises';
import { conditionSchema } from '../../lab/history/conditions';
import type { Timeline } from '../../lab/history/timeline';
import { firstViewer } from '../../lab/seats';
import { Watcher } from '../../lab/view/watcher';
import { InputError } from '../../map/input-error';
import type { Content } from '../../mod/content';
import { minutes } from '../../sim/time';
import { Trial } from '../watchdog/protocol';
import type { JumpGoal, JumpResult } from './api';
import { GameDesk, type Tentatively } from './game-desk';
import { Jump } from './jump';
import type { FromPlaytest, Request, ToPlaytest } from './messages';
import { Pacer } from './pacer';
import { Reporter } from './reporter';

const FRAME_MS = 1000 / 60;
const REPORT_MS = 1000;
/** How often a long job shows how far it has got. */
const PROGRESS_MS = 250;
/** Frames hold ticks in 32 bits. */
const MAX_HOURS = 20_000;
const MAX_TICKS = minutes(60 * MAX_HOURS);

/** Plays a timeline against the clock, in slices short enough that orders are heard between them. */
export class LiveGame {
  readonly #pacer = new Pacer();
  readonly #watcher: Watcher;
  readonly #reporter: Reporter;
  readonly #desk: GameDesk;
  readonly #orders: ToPlaytest[] = [];
  #jump: Jump | undefined;
  #wake: (() => void) | undefined;
  #pageIsReady = false;
  #owesReport = false;
  /** The match's time, and the part of the next tick that has passed, so that slow walks look smooth. */
  #time: number;
  #framedTime = -1;
  #jumpShownAt = 0;

  /** `pageContent` is the content that the page has, if that is known. */
  constructor(
    private readonly timeline: Timeline,
    pageContent: Content | undefined,
    private readonly send: (message: FromPlaytest) => void,
    private readonly tentatively: Tentatively,
  ) {
    const { match, playhead } = timeline;
    this.#watcher = new Watcher(match.game, match.setup.map);
    this.#watcher.viewer = firstViewer(match.seats);
    this.#reporter = new Reporter(timeline, pageContent);
    this.#desk = new GameDesk(timeline, send, tentatively);
    this.#time = match.time;
    playhead.listeners = {
      onError: this.#reporter.onError,
      onMarker: (marker) => this.#jump?.hear(marker),
      onMatch: (next, old) => {
        this.#reporter.onMatch(next, old);
        this.#watcher.follow(next.game);
        this.#framedTime = -1;
      },
    };
  }

  receive(order: ToPlaytest): void {
    this.#orders.push(order);
    this.#wake?.();
  }

  /** Begins with the first order, and returns only at the clock's limit. */
  async play(): Promise<void> {
    this.#standAtMatch();
    await this.#rest();
    while (this.timeline.match.time < MAX_TICKS) {
      for (let order = this.#orders.shift(); order; order = this.#orders.shift()) await this.#obey(order);
      const start = performance.now();
      const goesOn = (): boolean => performance.now() - start < FRAME_MS;
      const isBehind = this.#jump ? await this.#jumpSlice(this.#jump, goesOn) : await this.#playSlice(goesOn);
      if (!this.#jump) await this.#pastSlice(goesOn);
      this.#show();
      if (isBehind || this.timeline.catchUp) await nextTurn();
      else await this.#rest(this.#isPlaying ? Math.max(1, start + FRAME_MS - performance.now()) : undefined);
    }
    this.send({ type: 'over', reason: `The game has reached its limit of ${MAX_HOURS} hours.` });
  }

  get #isPlaying(): boolean {
    return this.#pacer.speed !== 0 && !this.#jump && !this.timeline.isOver;
  }

  /** Until an order comes, or the time is up. */
  async #rest(milliseconds?: number): Promise<void> {
    if (this.#orders.length > 0) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((wake) => {
      this.#wake = wake;
      if (milliseconds !== undefined) timer = setTimeout(wake, milliseconds);
    });
    clearTimeout(timer);
  }

  async #obey(order: ToPlaytest): Promise<void> {
    if (order.type === 'frameShown') this.#pageIsReady = true;
    else if (order.type === 'viewer') [this.#watcher.viewer, this.#framedTime] = [order.player, -1];
    else if (order.type === 'speed') {
      this.#pacer.change(order.speed, performance.now(), this.#time);
      this.#sendReport();
    } else {
      const reply = (value: unknown): void => this.send({ type: 'reply', id: order.id, value });
      try {
        await this.#answer(order, reply);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.send({ type: 'refused', id: order.id, file: error.file, reason: error.reason });
      }
    }
  }

  async #answer(request: Request, reply: (value: unknown) => void): Promise<void> {
    if (request.type === 'jump') return this.#beginJump(...request.values, reply);
    if (request.type === 'cancelJump') return reply(this.#endJump({ outcome: 'cancelled' }));
    if (request.type === 'ask' || request.type === 'curves') return reply(await this.#desk.serve(request));
    // It is meant for the moment that the user chose, and not for one on the way there.
    if (this.#jump?.isRewind) await this.#jumpSlice(this.#jump, () => true);
    const { run } = this.timeline;
    const value = await this.#desk.serve(request);
    if (run !== this.timeline.run) this.#endJump({ outcome: 'cancelled' });
    this.#framedTime = -1;
    // The page hears of what has changed before it has its reply.
    this.#sendReport();
    reply(value);
  }

  #beginJump({ to, by = 0, run: id, until }: JumpGoal, finish: (result: JumpResult) => void): void {
    const { timeline } = this;
    const pending = this.#jump?.until ? undefined : this.#jump;
    const run =
      id === undefined ? (pending?.run ?? timeline.run) : timeline.runs.find(({ log }) => log.id === id);
    const wanted = (to ?? pending?.to ?? timeline.match.time) + by;
    if (!run) throw new InputError('the timeline', `has no run ${id}`);
    if (!Number.isInteger(wanted) || !conditionSchema.optional().safeParse(until).success)
      throw new InputError('the timeline', 'can go only to a whole tick, or until a known condition');
    this.#jump?.finish({ outcome: 'cancelled', time: timeline.match.time });
    if (run !== timeline.run) this.#reporter.forgetAfter(-1);
    if (!this.#jump) this.#jumpShownAt = performance.now();
    this.#jump = new Jump(
      timeline,
      run,
      Math.min(Math.max(wanted, timeline.startOf(run)), MAX_TICKS),
      until,
      finish,
    );
  }

  async #jumpSlice(jump: Jump, goesOn: () => boolean): Promise<boolean> {
    const result = await jump.play(goesOn);
    if (result) this.#endJump(result);
    return result === null;
  }

  #endJump(result: Omit<JumpResult, 'time'>): void {
    const jump = this.#jump;
    if (!jump) return;
    this.#jump = undefined;
    this.#standAtMatch();
    this.#sendFrame();
    this.#sendReport();
    jump.finish({ ...result, time: this.#time });
  }

  #standAtMatch(): void {
    this.#time = this.timeline.match.time;
    this.#pacer.change(this.#pacer.speed, performance.now(), this.#time);
  }

  /** Whether it is behind the clock. */
  async #playSlice(goesOn: () => boolean): Promise<boolean> {
    const { timeline } = this;
    if (!this.#isPlaying) return false;
    const due = this.#pacer.due(performance.now(), timeline.match.time);
    const isBehind = (): boolean => timeline.match.time + 1 <= due && !timeline.isOver;
    // The page pauses on a scenario's dialogue, so it hears of one at once.
    const { scenarioRevision } = timeline.match;
    const hasNews = (): boolean => timeline.match.scenarioRevision !== scenarioRevision;
    while (isBehind() && goesOn() && !hasNews()) {
      const waiting = timeline.playhead.step(Math.floor(due));
      if (waiting) await waiting;
    }
    this.#time = due < timeline.match.time + 1 ? due : timeline.match.time;
    if (timeline.isOver || hasNews()) this.#owesReport = true;
    return isBehind();
  }

  /** The past of a loaded save gets what is left of a slice. */
  async #pastSlice(goesOn: () => boolean): Promise<void> {
    const { timeline } = this;
    // The page is shown the saved moment first.
    if (!timeline.catchUp || this.#reporter.madeAt === 0) return;
    await this.tentatively(Trial.past, () => timeline.playPast(goesOn));
    if (!timeline.catchUp || performance.now() - this.#reporter.madeAt >= PROGRESS_MS)
      this.#owesReport = true;
  }

  #show(): void {
    const now = performance.now();
    if (this.#jump) {
      if (now - this.#jumpShownAt < PROGRESS_MS) return;
      this.#jumpShownAt = now;
      this.#owesReport = true;
      // The view would flicker through the moments before the one that was asked for.
      if (this.#jump.isRewind) return this.#sendReport();
      this.#time = this.timeline.match.time;
    }
    this.#sendFrame();
    if (this.#owesReport || (this.#isPlaying && now - this.#reporter.madeAt >= REPORT_MS)) this.#sendReport();
  }

  #sendFrame(): void {
    if (!this.#pageIsReady || this.#time === this.#framedTime) return;
    this.#pageIsReady = false;
    this.#framedTime = this.#time;
    const { run, match, isOver } = this.timeline;
    const frame = this.#watcher.frame(run.chronicle.fallsAt(match.time, isOver));
    this.send({ type: 'frame', frame: { ...frame, time: this.#time } });
  }

  #sendReport(): void {
    const jump = this.#jump
      ? { from: this.#jump.from, time: this.timeline.match.time, to: this.#jump.to, until: this.#jump.until }
      : null;
    this.#owesReport = false;
    const report = this.#reporter.report(this.#isPlaying, {
      jump,
      differsFromSaved: this.#desk.differsFromSaved,
    });
    this.send({ type: 'report', report });
  }
}
