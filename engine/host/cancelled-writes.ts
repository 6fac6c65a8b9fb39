import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../map/input-error';

const HEARING_MILLISECONDS = 5;

/** Lets the page call off a file that is being made, until it is about to be written. */
export class CancelledWrites {
  /** By the path as it was asked for. */
  readonly #cancelledAt = new Map<string, number>();

  cancel(asked: string): void {
    this.#cancelledAt.set(asked, performance.now());
  }

  /** Throws if the writing was cancelled meanwhile. */
  async prepare<Made>(asked: string, make: () => Promise<Made>): Promise<Made> {
    const askedAt = performance.now();
    const made = await make();
    // No call is heard while a file is being encoded.
    await sleep(HEARING_MILLISECONDS);
    if ((this.#cancelledAt.get(asked) ?? -1) >= askedAt)
      throw new InputError(asked, 'was not written, as you asked');
    return made;
  }
}
