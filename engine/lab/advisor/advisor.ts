import { buildingsOf, totalStock } from '../../ai/survey';
import type { Game } from '../../sim/game';
import { minutes } from '../../sim/time';
import { type Advice, readThresholds, type Thresholds } from './advice';
import { jams, surpluses } from './flows';
import { type Look, lookAt } from './look';
import { shortages } from './shortages';
import { Trends } from './trends';
import { troubles } from './troubles';

const INTERVAL = minutes(1);

/** Follows a game from outside, and only reads it. A game knows nothing of its advisor, and needs none. */
export class Advisor {
  readonly trends: Trends;
  readonly #thresholds: Thresholds;
  /** By player, oldest first. */
  readonly #looks: Look[][];
  #due = 0;

  constructor(private readonly game: Game) {
    this.trends = new Trends(game);
    this.#thresholds = readThresholds(game.rules.content);
    this.#looks = game.state.players.map(() => []);
    this.observe();
  }

  /** The tick at which whoever runs the game should stop and call `observe`. */
  get due(): number {
    return this.#due;
  }

  /** Does nothing before it is due. */
  observe(): void {
    const { time, players } = this.game.state;
    if (time < this.#due) return;
    this.#due = time - (time % INTERVAL) + INTERVAL;
    this.trends.sample();
    const { JAM_WARES, WINDOW_MINUTES } = this.#thresholds;
    for (const player of players) {
      const looks = this.#looks[player.index];
      if (looks.push(lookAt(this.game, player, JAM_WARES)) > WINDOW_MINUTES) looks.shift();
    }
  }

  /** What stops work comes first, and surpluses last. */
  adviceFor(index: number): Advice[] {
    const { game } = this;
    const player = game.state.players[index];
    const evidence = {
      game,
      player,
      buildings: buildingsOf(game, player),
      stock: totalStock(game, player),
      looks: this.#looks[index],
      thresholds: this.#thresholds,
    };
    return [shortages, troubles, jams, surpluses].flatMap((find) => find(evidence));
  }
}
