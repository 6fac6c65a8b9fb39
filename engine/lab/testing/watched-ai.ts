import { buildingsOf } from '../../ai/survey';
import type { Decision } from '../../script/decisions';
import type { Command } from '../../sim/commands/command';
import { execute } from '../../sim/commands/execute';
import { addToStock, warehouseOf } from '../../sim/economy/warehouses';
import { typeOf } from '../../sim/game';
import type { Building } from '../../sim/state';
import { faultsOf } from '../../sim/testing/invariants';
import { minutes, seconds } from '../../sim/time';
import type { Match } from '../match';
import type { MatchSetup, PlayerReport, Seat } from '../match-types';
import { type Landscape, matchOn } from './test-match';

/** A match whose first player's AI is under study. */
export class WatchedAi {
  readonly decisions: Decision[] = [];

  constructor(readonly match: Match) {
    match.onDecision = (decision): void => {
      if (decision.player === 0) this.decisions.push(decision);
    };
  }

  static async on(
    land: Landscape,
    seats: Partial<Seat>[] = [],
    setup: Partial<MatchSetup> = {},
  ): Promise<WatchedAi> {
    return new WatchedAi(await matchOn(land, seats, setup));
  }

  get report(): PlayerReport {
    return this.match.report()[0];
  }

  /** Sites included, oldest first. */
  buildings(type?: string): Building[] {
    const { game } = this.match;
    return buildingsOf(game, game.state.players[0]).filter(
      (own) => typeOf(game, own).entry.id === (type ?? typeOf(game, own).entry.id),
    );
  }

  indicators(behaviour: string): Record<string, unknown> {
    return this.match.inspect(0)?.behaviours.find(({ name }) => name === behaviour)?.indicators as Record<
      string,
      unknown
    >;
  }

  steer(orders: Omit<Extract<Command, { type: 'steer' }>, 'type'>): void {
    const refusal = execute(this.match.game, 0, { type: 'steer', ...orders });
    if (refusal) throw new Error(refusal);
  }

  setStock(counts: Record<string, number>): void {
    const { game } = this.match;
    const [player] = game.state.players;
    const home = warehouseOf(game, player.warehouses[0]);
    for (const [id, count] of Object.entries(counts)) {
      const good = game.rules.goodIndex.get(id) ?? -1;
      const change = count - home.storage.stock[good];
      player.ledger.granted[good] += change;
      addToStock(game, home, good, change);
    }
  }

  /** Throws on a script error, or if the books do not add up. */
  play(gameMinutes: number): this {
    this.match.runUntil(this.match.time + minutes(gameMinutes));
    const faults = [
      ...this.match.scriptErrors.map((error) => JSON.stringify(error)),
      ...faultsOf(this.match.game),
    ];
    if (faults.length > 0) throw new Error(faults.join('; '));
    return this;
  }

  playUntil(isDone: () => boolean, withinMinutes: number): this {
    for (
      const deadline = this.match.time + minutes(withinMinutes);
      !isDone();
      this.match.runUntil(this.match.time + seconds(5))
    ) {
      if (this.match.time < deadline) continue;
      this.play(0);
      throw new Error(
        `it did not happen within ${withinMinutes} minutes: ${this.report.blockers.join('; ')}`,
      );
    }
    return this.play(0);
  }
}
