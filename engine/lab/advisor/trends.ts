import { totalStock } from '../../ai/survey';
import type { Game } from '../../sim/game';

export const MAX_SAMPLES = 512;

/** One ware of one player. `made` and `used` are totals since the game's start, and `times` are ticks. */
export interface Trend {
  times: number[];
  made: number[];
  used: number[];
  stock: number[];
}

interface Sample {
  time: number;
  /** Counts the samples taken before it. */
  serial: number;
  /** By player, then by ware. */
  players: Record<'made' | 'used' | 'stock', Int32Array>[];
}

/** Production, use and stock over time. When it is full it keeps every second sample, which totals can bear. */
export class Trends {
  #samples: Sample[] = [];
  #taken = 0;
  #stride = 1;

  constructor(private readonly game: Game) {}

  sample(): void {
    const { game } = this;
    const wares = game.rules.content.wares.length;
    const isKept = ({ serial }: Sample): boolean => serial % this.#stride === 0;
    // The latest sample is always there, but one off the stride only until the next.
    const latest = this.#samples.at(-1);
    if (latest && !isKept(latest)) this.#samples.pop();
    if (this.#samples.length === MAX_SAMPLES) {
      this.#stride *= 2;
      this.#samples = this.#samples.filter(isKept);
    }
    const players = game.state.players.map((player) => ({
      made: player.ledger.made.slice(0, wares),
      used: player.ledger.used.slice(0, wares),
      stock: totalStock(game, player).slice(0, wares),
    }));
    this.#samples.push({ time: game.state.time, serial: this.#taken++, players });
  }

  get times(): number[] {
    return this.#samples.map(({ time }) => time);
  }

  of(player: number, ware: number): Trend {
    const series = (name: 'made' | 'used' | 'stock'): number[] =>
      this.#samples.map(({ players }) => players[player][name][ware]);
    return { times: this.times, made: series('made'), used: series('used'), stock: series('stock') };
  }
}
