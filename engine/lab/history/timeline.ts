import { InputError } from '../../map/input-error';
import type { Content, ModFiles } from '../../mod/content';
import type { Command, Refusal } from '../../sim/commands/command';
import { Records } from '../inspect/records';
import type { Match } from '../match';
import type { History, Input, Reopening } from '../match-types';
import { toScriptError } from '../script-errors';
import { CatchUp } from './catch-up';
import { Editions } from './editions';
import { describeInput, markersOfInputs } from './markers';
import { changesBetween, describeChanges, modsAfter } from './mod-changes';
import { advisorMarkers, Playhead } from './playhead';
import { momentAfter, type OpenMatch, passReopenings } from './reopen';
import { restartReasons } from './restart-reasons';
import { Run, type SnapshotStore } from './run';
import type { Marker, ReloadResult, RunLog, RunSummary, TimelineSource } from './timeline-types';

export const MAX_RUNS = 12;

export interface TimelineTools {
  open: OpenMatch;
  store: SnapshotStore;
  /** Where the game can be taken up again if its thread is lost, with the logs of all runs, that of `history` first. */
  onCourse?(history: History, logs: RunLog[]): void;
}

/** All runs of one game, and the playhead that is on one of them. */
export class Timeline {
  runs: Run[];
  /** Why the time before a loaded save cannot be played again, if it cannot. */
  pastProblem: string | null;
  catchUp: CatchUp | null;
  #isPastKnown: boolean;

  static async open(source: TimelineSource, tools: TimelineTools): Promise<Timeline> {
    const { mods, content, contentInputs, history, logs = [] } = source;
    const editions = new Editions(mods, content, contentInputs);
    const { from, upcoming } = history;
    const inputs = [...(from?.inputs ?? []), ...upcoming];
    const known = logs.at(0) ?? { id: 1, parent: null, branchedAt: 0, cause: '', end: 0 };
    const end = Math.max(known.end, from?.time ?? 0, inputs.at(-1)?.time ?? 0);
    const records = source.records && new Records(source.records);
    const run = new Run({ ...known, end, inputs }, tools.store, from, records);
    const match = await tools.open(editions.after(from?.inputs ?? []), history);
    return new Timeline(new Playhead(run, match, editions, tools.open), editions, source, tools);
  }

  private constructor(
    readonly playhead: Playhead,
    private readonly editions: Editions,
    { history: { from }, logs = [], saved, pastProblem }: TimelineSource,
    private readonly tools: TimelineTools,
  ) {
    const others = logs.slice(1).map((log) => new Run(log, tools.store, pastProblem && saved ? saved : null));
    this.runs = [playhead.run, ...others].sort((a, b) => a.log.id - b.log.id);
    this.#isPastKnown = from === null;
    this.pastProblem = pastProblem ?? null;
    this.catchUp =
      from && !pastProblem ? new CatchUp(playhead.run, from, tools.store, editions, tools.open) : null;
  }

  get match(): Match {
    return this.playhead.match;
  }

  get run(): Run {
    return this.playhead.run;
  }

  /** As they are at the playhead. */
  get mods(): ModFiles[] {
    return modsAfter(this.editions.mods, this.match.inputs);
  }

  /** A game that was played on after its end can be followed that far. */
  get isOver(): boolean {
    return this.match.isOver && this.match.time >= this.run.log.end;
  }

  /** The earliest tick that can be gone to. */
  startOf(run: Run): number {
    return this.#isPastKnown ? 0 : (run.base?.time ?? 0);
  }

  tellCourse(
    history: History = { from: this.match.moment(), upcoming: this.match.upcoming },
    run = this.run,
  ): void {
    this.tools.onCourse?.(history, this.logs(run));
  }

  logs(first = this.run): RunLog[] {
    return [first, ...this.runs.filter((run) => run !== first)].map(({ log }) => log);
  }

  summaries(): RunSummary[] {
    return this.runs.map((run) => {
      const { id, parent, branchedAt, cause, end } = run.log;
      return { id, parent, branchedAt, cause, end, ownCommands: run.ownCommands(this.runs) };
    });
  }

  markers(): Marker[] {
    const { run } = this;
    return [
      ...run.markers,
      ...advisorMarkers(run),
      ...markersOfInputs(run.log.inputs, this.match.seats),
    ].sort((a, b) => a.time - b.time);
  }

  /** Puts the playhead at the latest moment at hand before `tick`, from where `playhead.step` leads on. */
  async approach(tick: number, run = this.run): Promise<void> {
    const { time } = this.match;
    if (run === this.run && time <= tick && time >= run.timeBefore(tick)) return this.playhead.settle();
    const history = this.#historyBefore(tick, run);
    this.tellCourse(history, run);
    this.playhead.take(run, await this.#open(history));
    await this.playhead.settle();
  }

  async seek(tick: number, run = this.run): Promise<void> {
    await this.approach(tick, run);
    while (this.match.time < tick) await this.playhead.step(tick);
  }

  /** A match of its own that stands at a tick of this run. The playhead stays where it is. */
  async matchAt(tick: number): Promise<Match> {
    let match = await this.#open(
      this.#historyBefore(Math.max(tick, this.pastProblem ? this.startOf(this.run) : 0), this.run),
    );
    do {
      match.runUntil(tick);
      match = await passReopenings(match, this.editions, this.tools.open);
    } while (match.time < tick);
    return match;
  }

  /** Gives the past of a loaded save some time. */
  async playPast(goesOn: () => boolean): Promise<void> {
    const { catchUp } = this;
    if (!catchUp) return;
    const { shadow, run, base } = catchUp;
    await catchUp.play(goesOn);
    if (catchUp.isExact && !this.#isPastKnown) {
      this.#isPastKnown = true;
      for (const each of this.runs.filter((other) => other.base === base)) {
        each.stops = [...shadow.stops.filter(({ time }) => time < base.time), ...each.stops];
        each.markers = [...shadow.markers, ...each.markers];
        each.chronicle.prepend(shadow.chronicle);
      }
    }
    if (!catchUp.isDone) return;
    this.catchUp = null;
    if (catchUp.isExact) {
      run.records = shadow.records.until(run.log.end);
      this.playhead.take(this.run, this.match);
    } else this.pastProblem = 'its log does not lead to the state that was saved';
  }

  /** Begins a run that leaves this one at the playhead. The future that it leaves stays with the old run. */
  branch(): void {
    if (this.runs.length >= MAX_RUNS) {
      const spare = this.runs.find(
        (run, at) => at > 0 && run !== this.run && run.ownCommands(this.runs) === 0,
      );
      if (!spare)
        throw new InputError('the timeline', `holds ${MAX_RUNS} runs with orders of yours: remove one first`);
      this.remove(spare.log.id);
    }
    const id = Math.max(...this.runs.map(({ log }) => log.id)) + 1;
    const run = this.run.branch(id, this.match.time);
    this.runs = [...this.runs, run];
    this.match.upcoming = [];
    this.playhead.take(run, this.match);
    this.tellCourse();
  }

  /** The run that the playhead is on stays. */
  remove(id: number): void {
    this.runs = this.runs.filter((run) => run.log.id !== id || run === this.run);
  }

  command(player: number, command: Command): Refusal {
    if (this.match.seats[player]?.ai !== null) return 'no human plays that seat';
    this.#makeWayFor({ kind: 'command', time: this.match.time, player, command });
    const refusal = this.match.command(player, command);
    const { inputs } = this.run.log;
    inputs.push(...this.match.inputs.slice(inputs.length));
    return refusal;
  }

  /** Gives a seat to an AI, which starts afresh with the realm as it is, or with null to a human. */
  async seat(player: number, ai: string | null): Promise<void> {
    const { seats, game, time } = this.match;
    if (!Object.hasOwn(seats, player)) throw new InputError('the seat', 'is not in this game');
    if (ai !== null && !game.rules.content.ais.some(({ id }) => id === ai))
      throw new InputError('the seat', `there is no AI "${ai}"`);
    if (seats[player].ai === ai) return;
    const input: Reopening = { kind: 'seat', time, player, ai };
    await this.#commit(input, await this.#try(input, game.rules.content));
  }

  /** Goes on with other mods, unless they are as they were `before`. Unless they are applied, the game stays as it is. */
  async reload(mods: ModFiles[], before = this.mods): Promise<ReloadResult> {
    try {
      const changes = changesBetween(this.mods, mods);
      if (changes.length === 0 || changesBetween(before, mods).length === 0) return { outcome: 'unchanged' };
      const input: Reopening = { kind: 'reload', time: this.match.time, changes };
      const content = this.editions.after([...this.match.inputs, input]);
      const { game, setup, seats } = this.match;
      const reasons = restartReasons(game.rules.content, content, { ...setup, seats });
      if (reasons.length > 0) return { outcome: 'restart', reasons };
      const match = await this.#try(input, content);
      if (match.scriptErrors.length > 0) return { outcome: 'broken', error: match.scriptErrors[0] };
      await this.#commit(input, match);
      return { outcome: 'applied', files: describeChanges(changes) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { outcome: 'broken', error: toScriptError(error) };
    }
  }

  #try(input: Reopening, content: Content): Promise<Match> {
    return this.tools.open(content, { from: momentAfter(this.match, input, content), upcoming: [] });
  }

  async #commit(input: Reopening, match: Match): Promise<void> {
    this.#makeWayFor(input);
    this.run.log.inputs.push(input);
    this.playhead.take(this.run, match);
    const from = match.moment();
    this.run.keep(from);
    this.tellCourse({ from, upcoming: [] });
    await this.playhead.settle();
  }

  /** The past is never changed: an input there begins a run, and a fresh run is named after its first. */
  #makeWayFor(input: Input): void {
    if (this.match.time < this.run.log.end) this.branch();
    const { log } = this.run;
    if (log.parent !== null && log.cause === '') log.cause = describeInput(input, this.match.seats);
  }

  #historyBefore(tick: number, run: Run): History {
    const from = run.momentBefore(tick);
    return { from, upcoming: run.log.inputs.slice(from?.inputs.length ?? 0) };
  }

  #open(history: History): Promise<Match> {
    return this.tools.open(this.editions.after(history.from?.inputs ?? []), history);
  }
}
