import { runTick } from '../event-queue';
import type { Due } from '../events';
import type { Game } from '../game';
import { enterGarrison } from '../military/garrison';
import type { Building } from '../state';
import { minutes } from '../time';
import { createUnit } from '../units';
import { type Spot, TinyWorld, type WorldOptions } from './tiny-world';

/** A tiny world for war, by default with two players far apart, none of whom has a soldier in stock. */
export class Battlefield extends TinyWorld {
  readonly notices: string[] = [];

  constructor(options: WorldOptions = {}) {
    super({ size: [56, 26], players: [{ at: [8, 12] }, { at: [46, 12] }], ...options });
    this.game.hooks.onNotice = (player, { kind }): void => void this.notices.push(`${player} ${kind}`);
    const soldiers = this.game.rules.goods.filter(({ worker }) => worker?.soldier);
    for (const { index } of this.game.state.players)
      this.setStock(Object.fromEntries(soldiers.map(({ id }) => [id, 0])), this.headquarters(index));
  }

  /** A manned outpost, without a road. */
  outpost(type: string, spot: Spot, player: number, soldiers: string[]): Building {
    const building = this.place(type, spot, player);
    for (const id of soldiers) {
      const soldier = createUnit(this.game, player, this.good(id), 'garrison', building.node);
      soldier.home = building.id;
      building.soldiers.push(soldier.id);
      this.game.state.players[player].ledger.granted[soldier.good]++;
    }
    enterGarrison(this.game, building);
    return building;
  }

  lost(id: string, player: number): number {
    return this.game.state.players[player].ledger.lost[this.good(id)];
  }

  /** Runs until nobody is in the field or awake. */
  fightItOut(): void {
    this.runUntil(() => this.game.state.fighters.length === 0);
  }
}

export const recruits = (count: number): string[] => Array<string>(count).fill('vale_recruit');
export const captains = (count: number): string[] => Array<string>(count).fill('vale_captain');

/** How many events of a kind are booked. */
export function pendingEvents({ state }: Game, due: Due): number {
  const queue = structuredClone(state.queue);
  let count = 0;
  for (let tick = state.time + 1; tick <= state.time + minutes(60); tick++)
    runTick(queue, tick, null, (_, kind) => (count += Number(kind === due)));
  return count;
}
