import { buildingsOf, totalStock } from '../../ai/survey';
import type { Game } from '../../sim/game';
import { minutes } from '../../sim/time';
import { type Advice, readThresholds, type Thresholds } from './advice';
import { deadEnds } from './dead-ends';
import { jams, surpluses } from './flows';
import { lookAt } from './look';
import { AdvisorMemory } from './memory';
import { shortages } from './shortages';
import type { Trends } from './trends';
import { troubles } from './troubles';

const INTERVAL = minutes(1);

const minuteAfter = (time: number): number => time - (time % INTERVAL) + INTERVAL;

/** Follows a game from outside, and only reads it. A game knows nothing of its advisor, and needs none. */
export class Advisor {
  readonly #thresholds: Thresholds;

  /** With a memory that reaches past the game's time, it records nothing until the game has caught up. */
  constructor(
    private readonly game: Game,
    readonly memory = new AdvisorMemory(),
  ) {
    this.#thresholds = readThresholds(game.rules.content);
    this.observe();
  }

  get trends(): Trends {
    return this.memory.trends;
  }

  /** The tick at which whoever runs the game should stop and call `observe`. */
  get due(): number {
    const latest = this.trends.samples.at(-1);
    return latest ? minuteAfter(latest.time) : 0;
  }

  /** Does nothing before it is due. */
  observe(): void {
    const { game, memory } = this;
    const { time, players } = game.state;
    if (time < this.due) return;
    const { JAM_WARES, WINDOW_MINUTES } = this.#thresholds;
    memory.trends.sample(game);
    memory.addLooks(
      time,
      players.map((player) => lookAt(game, player, JAM_WARES)),
    );
    for (const { index } of players)
      memory.addAdvice(time, index, this.adviceFor(index), minutes(WINDOW_MINUTES));
  }

  /** What stops work comes first, and surpluses last. */
  adviceFor(index: number): Advice[] {
    const { game } = this;
    const { time, players } = game.state;
    const since = time - minutes(this.#thresholds.WINDOW_MINUTES);
    const evidence = {
      game,
      player: players[index],
      buildings: buildingsOf(game, players[index]),
      stock: totalStock(game, players[index]),
      looks: this.memory.looks
        .filter((look) => look.time > since && look.time <= time)
        .map((look) => look.players[index]),
      thresholds: this.#thresholds,
    };
    return [deadEnds, shortages, troubles, jams, surpluses].flatMap((find) => find(evidence));
  }
}
