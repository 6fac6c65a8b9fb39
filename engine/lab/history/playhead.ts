import { minutes, TICKS_PER_SECOND } from '../../sim/time';
import { alertOf } from '../inspect/alerts';
import type { Match } from '../match';
import type { ScriptError } from '../match-types';
import { fallOf } from '../view/record-values';
import type { Editions } from './editions';
import { markerOfAlert, withMarker } from './markers';
import { type OpenMatch, passReopenings } from './reopen';
import type { Run } from './run';
import type { Marker } from './timeline-types';

/** The most that a jump has to play again. */
export const SNAPSHOT_TICKS = minutes(2);

/** What happens as a stretch is played, for the first time or again. */
export interface PlayListeners {
  /** A match has taken the place of `old`. */
  onMatch?(match: Match, old: Match): void;
  onMarker?(marker: Marker): void;
  onError?(error: ScriptError): void;
}

/** A match that moves along a run, and leaves snapshots, markers, records and its chronicle there. */
export class Playhead {
  listeners: PlayListeners = {};
  #errorsTold = 0;

  constructor(
    public run: Run,
    public match: Match,
    private readonly editions: Editions,
    private readonly open: OpenMatch,
  ) {
    this.#attach();
  }

  take(run: Run, match: Match): void {
    const old = this.match;
    if (match !== old) this.#errorsTold = 0;
    // A copy follows no match, so a run that is left holds no sandboxes.
    if (run !== this.run) this.run.records = this.run.records.until(this.run.log.end);
    [this.run, this.match] = [run, match];
    this.#attach();
    if (match !== old) this.listeners.onMatch?.(match, old);
  }

  /** Plays up to a second towards `limit`. Only a reopening on the way makes it wait, so plain play stays cheap. */
  step(limit: number): Promise<void> | undefined {
    const { match, run } = this;
    const nextSecond = match.time - (match.time % TICKS_PER_SECOND) + TICKS_PER_SECOND;
    match.runUntil(Math.min(limit, nextSecond, Math.max(run.records.due, match.time + 1)));
    this.#observe();
    if (match.dueReopening) return this.settle();
    if (match.time % SNAPSHOT_TICKS === 0 && match.time > 0 && !run.hasStopAt(match.time))
      run.keep(match.moment());
    return undefined;
  }

  /** Gets past the reopenings of this tick, and keeps a snapshot, so that no jump has to make them again. */
  async settle(): Promise<void> {
    if (this.match.dueReopening) {
      this.take(this.run, await passReopenings(this.match, this.editions, this.open));
      this.run.keep(this.match.moment());
    }
    this.tellErrors();
  }

  tellErrors(): void {
    const { scriptErrors } = this.match;
    while (this.#errorsTold < scriptErrors.length) {
      const error = scriptErrors[this.#errorsTold++];
      this.#mark({ time: this.match.time, kind: 'error', text: error.message, player: null });
      this.listeners.onError?.(error);
    }
  }

  #observe(): void {
    const { match, run } = this;
    run.log.end = Math.max(run.log.end, match.time);
    this.tellErrors();
    if (match.time < run.records.due) return;
    run.records.observe();
    for (const marker of advisorMarkers(run))
      if (marker.time === match.time) this.listeners.onMarker?.(marker);
  }

  #attach(): void {
    const { match } = this;
    this.run.records.attach(match);
    match.onMarker = (marker): void => this.#mark({ ...marker, time: match.time, player: null });
    match.game.hooks.onFall = (building): void => this.run.chronicle.addFall(fallOf(match.game, building));
    match.game.hooks.onNotice = (player, notice): void => {
      const alert = alertOf(match.game, match.seats, player, notice);
      if (!alert) return;
      this.run.chronicle.addAlert(match.game.lattice, alert);
      const marker = markerOfAlert(alert);
      if (marker) this.#mark(marker);
    };
  }

  #mark(marker: Marker): void {
    // What lies before the run's last marker was marked when it was first played.
    if (marker.time >= (this.run.markers.at(-1)?.time ?? 0))
      this.run.markers = withMarker(this.run.markers, marker);
    this.listeners.onMarker?.(marker);
  }
}

export function advisorMarkers({ records }: Run): Marker[] {
  return records.alerts.map(({ time, player, node, summary }) => ({
    time,
    kind: 'alert',
    text: summary,
    player,
    node,
  }));
}
