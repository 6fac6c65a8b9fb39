import { totalStock } from '../../ai/survey';
import { existing, headCount } from '../../sim/economy/population';
import type { Game } from '../../sim/game';
import { strengthAt } from '../../sim/military/fighters';
import type { Player } from '../../sim/state';
import { finishedBuildingsOf } from '../player-report';

export const MAX_SAMPLES = 512;

/** One ware of one player. `made` and `used` are totals since the game's start, and `times` are ticks. */
export interface Trend {
  times: number[];
  made: number[];
  used: number[];
  stock: number[];
}

/** `strength` is that of all its soldiers, unwounded. */
export const FIGURES = ['land', 'buildings', 'people', 'strength'] as const;
export type Figure = (typeof FIGURES)[number];
export type Figures = Record<'times' | Figure, number[]>;

export interface Sample {
  time: number;
  /** Counts the samples taken before it. */
  serial: number;
  /** By player. The lists go by ware. */
  players: (Record<'made' | 'used' | 'stock', Int32Array> & Record<Figure, number>)[];
}

function figuresOf(game: Game, player: Player): Record<Figure, number> {
  const soldiers = game.rules.goods.flatMap(({ worker }, good) => (worker?.soldier ? [good] : []));
  return {
    land: player.land,
    buildings: finishedBuildingsOf(game, player),
    people: headCount(game, player).people,
    strength: soldiers.reduce((sum, good) => sum + existing(player, good) * strengthAt(game, good), 0),
  };
}

/** Each player's wares and figures over time. When it is full it keeps every second sample, which totals can bear. */
export class Trends {
  constructor(public samples: Sample[] = []) {}

  sample(game: Game): void {
    const wares = game.rules.content.wares.length;
    const serial = (this.samples.at(-1)?.serial ?? -1) + 1;
    const stride = 2 ** Math.max(0, Math.ceil(Math.log2((serial + 1) / (MAX_SAMPLES - 1))));
    const players = game.state.players.map((player) => ({
      made: player.ledger.made.slice(0, wares),
      used: player.ledger.used.slice(0, wares),
      stock: totalStock(game, player).slice(0, wares),
      ...figuresOf(game, player),
    }));
    // The latest sample is always there, but one off the stride only until the next.
    this.samples = this.samples.filter((kept) => kept.serial % stride === 0);
    this.samples.push({ time: game.state.time, serial, players });
  }

  get times(): number[] {
    return this.samples.map(({ time }) => time);
  }

  of(player: number, ware: number): Trend {
    const series = (name: 'made' | 'used' | 'stock'): number[] =>
      this.samples.map(({ players }) => players[player][name][ware]);
    return { times: this.times, made: series('made'), used: series('used'), stock: series('stock') };
  }

  figures(player: number): Figures {
    const series = FIGURES.map((name) => [name, this.samples.map(({ players }) => players[player][name])]);
    return { times: this.times, ...Object.fromEntries(series) } as Figures;
  }
}
