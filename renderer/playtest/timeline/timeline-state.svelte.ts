import type { TimelineStatus } from '../../../engine/host/playtest/api';
import type { Marker, ReloadResult, RunSummary } from '../../../engine/lab/history/timeline-types';

const APPLIED_MILLISECONDS = 4000;

export type ReloadNews = Exclude<ReloadResult, { outcome: 'unchanged' }>;

/** What the page knows of a game's runs, and of the playhead's way along them. */
export class TimelineState {
  /** Undefined until the first report. */
  status = $state.raw<TimelineStatus>();
  markers = $state.raw<Marker[]>([]);
  /** The tick that the playhead is on its way to, if that is known. */
  target = $state<number>();
  /** How the latest hot reload went, for as long as that matters. */
  reload = $state.raw<ReloadNews>();
  asksUntil = $state(false);
  #lastJump = $state.raw<Promise<unknown>>();

  get runs(): RunSummary[] {
    return this.status?.runs ?? [];
  }

  get run(): RunSummary | undefined {
    return this.runs.find(({ id }) => id === this.status?.run);
  }

  get start(): number {
    return this.status?.start ?? 0;
  }

  /** As of the last report; a running game is a little further. */
  get end(): number {
    return this.run?.end ?? 0;
  }

  get isJumping(): boolean {
    return this.#lastJump !== undefined;
  }

  take(status: TimelineStatus): void {
    this.status = status;
    if (status.markers) this.markers = status.markers;
  }

  async follow<Result>(target: number | undefined, jump: Promise<Result>): Promise<Result> {
    [this.target, this.#lastJump] = [target, jump];
    try {
      return await jump;
    } finally {
      if (this.#lastJump === jump) this.target = this.#lastJump = undefined;
    }
  }

  takeReload(result: ReloadResult): void {
    if (result.outcome !== 'unchanged') this.reload = result;
    else if (this.reload?.outcome !== 'applied') this.reload = undefined;
    if (result.outcome !== 'applied') return;
    setTimeout(() => {
      if (this.reload === result) this.reload = undefined;
    }, APPLIED_MILLISECONDS);
  }
}
