import { InputError } from '../../map/input-error';
import type { Moment } from '../match-types';
import { hashBytes } from '../state-codec';
import type { Editions } from './editions';
import { Playhead } from './playhead';
import type { OpenMatch } from './reopen';
import { Run, type SnapshotStore } from './run';

/**
 * Plays the past of a run that began at a saved moment, beside the game that goes on from there. It first checks that
 * the log leads to that moment, and then follows the run to its end, so that the run can take over its records.
 */
export class CatchUp {
  /** Whether the log has led to the saved moment; null until it is known. */
  isExact: boolean | null = null;
  #playhead: Playhead | undefined;
  readonly shadow: Run;

  constructor(
    readonly run: Run,
    readonly base: Moment,
    store: SnapshotStore,
    private readonly editions: Editions,
    private readonly open: OpenMatch,
  ) {
    this.shadow = new Run({ ...run.log, end: 0 }, store, null);
  }

  get time(): number {
    return this.shadow.log.end;
  }

  get isDone(): boolean {
    return this.isExact === false || (this.isExact === true && this.time >= this.run.log.end);
  }

  /** Plays for as long as `goesOn` allows, or until it has checked the saved moment. */
  async play(goesOn: () => boolean): Promise<void> {
    const { inputs, end } = this.isExact ? this.run.log : { inputs: this.base.inputs, end: this.base.time };
    try {
      const playhead = (this.#playhead ??= await this.#begin());
      playhead.match.upcoming = inputs.slice(playhead.match.inputs.length);
      do await playhead.step(end);
      while (playhead.match.time < end && goesOn());
      if (playhead.match.time === end)
        this.isExact ??= playhead.match.hash() === hashBytes(this.base.snapshot);
    } catch (error) {
      // The mods that it began with, or those of a reload, do not load.
      if (!(error instanceof InputError)) throw error;
      this.isExact = false;
    }
  }

  async #begin(): Promise<Playhead> {
    const match = await this.open(this.editions.after([]), { from: null, upcoming: this.base.inputs });
    return new Playhead(this.shadow, match, this.editions, this.open);
  }
}
