import { findInDecision, findInGame, findInMarker, type Finding } from '../../lab/history/conditions';
import type { Run } from '../../lab/history/run';
import type { Timeline } from '../../lab/history/timeline';
import type { Marker } from '../../lab/history/timeline-types';
import { TICKS_PER_SECOND } from '../../sim/time';
import type { JumpGoal, JumpResult } from './api';

/** The playhead's way to a tick or a condition, in slices. */
export class Jump {
  /** Where the stretch that has to be played begins. */
  from: number;
  #isUnderWay = false;
  #finding: Finding | null = null;

  constructor(
    private readonly timeline: Timeline,
    readonly run: Run,
    readonly to: number,
    readonly until: JumpGoal['until'],
    readonly finish: (result: JumpResult) => void,
  ) {
    this.from = Math.min(to, timeline.match.time);
  }

  /** It stays on ground that has been played, and so is short. */
  get isRewind(): boolean {
    return !this.until && this.to <= this.run.log.end;
  }

  hear(marker: Marker): void {
    if (this.until && this.#isUnderWay) this.#finding ??= findInMarker(this.until, marker);
  }

  /** Null while there is more to do. */
  async play(goesOn: () => boolean): Promise<JumpResult | null> {
    const { timeline, to, until } = this;
    if (!this.#isUnderWay) {
      // A condition may be met anywhere on the way, so no snapshot is a short cut to it.
      if (!until) await timeline.approach(to, this.run);
      this.from = timeline.match.time;
      this.#isUnderWay = true;
    }
    const { records } = timeline.run;
    if (until)
      records.onDecision = (decision): void => void (this.#finding ??= findInDecision(until, decision));
    // An event stops the game at its very tick, and a count at the next whole second.
    const stride = until?.kind === 'decision' || until?.kind === 'marker' ? 1 : TICKS_PER_SECOND;
    try {
      for (;;) {
        const { time, game } = timeline.match;
        if (until) this.#finding ??= findInGame(until, game);
        if (this.#finding) return { outcome: 'met', time, finding: this.#finding };
        if (time >= to) return { outcome: 'reached', time };
        if (timeline.isOver) return { outcome: 'over', time };
        if (!goesOn()) return null;
        const waiting = timeline.playhead.step(Math.min(to, time + stride));
        if (waiting) await waiting;
      }
    } finally {
      records.onDecision = null;
    }
  }
}
