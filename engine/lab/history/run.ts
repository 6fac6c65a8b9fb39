import { Records } from '../inspect/records';
import type { Input, Moment } from '../match-types';
import { Chronicle } from './chronicle';
import type { Marker, RunLog } from './timeline-types';

/** Where snapshots are kept. It may lose any of them, which only makes jumps longer. */
export interface SnapshotStore {
  put(snapshot: Uint8Array): number;
  has(key: number): boolean;
  get(key: number): Uint8Array | null;
}

interface Stop {
  time: number;
  /** How many of the run's inputs it has behind it. */
  applied: number;
  key: number;
}

/** One way that a game went: its log, and what has been gathered along it. */
export class Run {
  markers: Marker[] = [];
  chronicle = new Chronicle();
  /** In order of time. */
  stops: Stop[] = [];

  /** `base` is a moment of it that is kept in memory, such as that of a save. */
  constructor(
    readonly log: RunLog,
    private readonly store: SnapshotStore,
    readonly base: Moment | null,
    public records = new Records(),
  ) {}

  hasStopAt(time: number): boolean {
    return this.#stopBefore(time)?.time === time;
  }

  keep({ time, snapshot, inputs }: Moment): void {
    const others = this.stops.filter((stop) => stop.time !== time && this.store.has(stop.key));
    const at = others.findLastIndex((stop) => stop.time < time) + 1;
    this.stops = others.toSpliced(at, 0, { time, applied: inputs.length, key: this.store.put(snapshot) });
  }

  /** The time of the moment that `momentBefore` would give. */
  timeBefore(tick: number): number {
    return Math.max(this.#stopBefore(tick)?.time ?? 0, this.#baseBefore(tick)?.time ?? 0);
  }

  /** The latest moment at hand that is not after `tick`; null for the game's start. */
  momentBefore(tick: number): Moment | null {
    const [stop, base] = [this.#stopBefore(tick), this.#baseBefore(tick)];
    const snapshot = stop && stop.time >= (base?.time ?? 0) && this.store.get(stop.key);
    return snapshot ? { time: stop.time, snapshot, inputs: this.log.inputs.slice(0, stop.applied) } : base;
  }

  /** A run that shares this one's past up to `time`, with all inputs of that tick. */
  branch(id: number, time: number): Run {
    const inputs = this.log.inputs.filter((input) => input.time <= time);
    const log = { id, parent: this.log.id, branchedAt: time, cause: '', end: time, inputs };
    const run = new Run(log, this.store, this.#baseBefore(time), this.records.until(time));
    run.stops = this.stops.filter((stop) => stop.time <= time);
    run.markers = this.markers.filter((marker) => marker.time <= time);
    run.chronicle = this.chronicle.until(time);
    return run;
  }

  /** The human's commands that none of `others` holds. */
  ownCommands(others: readonly Run[]): number {
    const { inputs } = this.log;
    const isOwn = (input: Input, at: number): boolean =>
      input.kind === 'command' && others.every((other) => other === this || other.log.inputs[at] !== input);
    return inputs.filter(isOwn).length;
  }

  #stopBefore(tick: number): Stop | undefined {
    return this.stops.findLast(({ time, key }) => time <= tick && this.store.has(key));
  }

  #baseBefore(tick: number): Moment | null {
    return this.base && this.base.time <= tick ? this.base : null;
  }
}
