/** How long the view runs on without news from the game. */
const MAX_LEAD_MS = 400;

/** Game time between two frames of a game. */
export class GameClock {
  #tick = 0;
  #ticksPerMs = 0;
  #since = 0;
  #shown = 0;

  /** Returns whether the view has anything new to show. */
  set(tick: number, ticksPerSecond: number, now: number): boolean {
    if (tick < this.#tick || ticksPerSecond === 0) this.#shown = Math.min(this.#shown, tick);
    const changed = tick !== this.#tick || ticksPerSecond / 1000 !== this.#ticksPerMs;
    if (changed) this.#since = now;
    this.#tick = tick;
    this.#ticksPerMs = ticksPerSecond / 1000;
    return changed;
  }

  isRunning(now: number): boolean {
    return this.#ticksPerMs > 0 && now - this.#since < MAX_LEAD_MS;
  }

  /** While the game runs this never goes back, or a late frame would make walkers twitch. */
  tickAt(now: number): number {
    const lead = Math.min(now - this.#since, MAX_LEAD_MS) * this.#ticksPerMs;
    const limit = this.#tick + MAX_LEAD_MS * this.#ticksPerMs;
    return (this.#shown = Math.min(limit, Math.max(this.#shown, this.#tick + lead)));
  }
}
