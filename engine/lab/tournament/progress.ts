export interface Progress {
  done: number;
  total: number;
  /** Null until a game has ended. */
  secondsLeft: number | null;
}

/** The pace is that of the latest games, since the first run on cold code. */
const LATEST = 40;

export class ProgressMeter {
  readonly #times = [performance.now()];

  constructor(
    private readonly total: number,
    private done = 0,
  ) {}

  get progress(): Progress {
    const { done, total } = this;
    const games = this.#times.length - 1;
    const seconds = (this.#times[games] - this.#times[0]) / 1000;
    return { done, total, secondsLeft: games === 0 ? null : (seconds / games) * (total - done) };
  }

  countGame(): Progress {
    this.done++;
    if (this.#times.push(performance.now()) > LATEST) this.#times.shift();
    return this.progress;
  }
}

export function describeProgress({ done, total, secondsLeft }: Progress): string {
  const count = `${done} of ${total} games`;
  if (secondsLeft === null || done === total) return count;
  const [unit, size] = secondsLeft < 90 ? ['s', 1] : secondsLeft < 5400 ? ['min', 60] : ['h', 3600];
  return `${count}, about ${Math.max(1, Math.round(secondsLeft / size))} ${unit} left`;
}
