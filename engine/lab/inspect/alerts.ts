import type { Game } from '../../sim/game';
import { buildingAt } from '../../sim/land/structures';
import { outpostInPlaceOf } from '../../sim/military/conquest';
import type { Notice, NoticeKind } from '../../sim/state';
import type { Seat } from '../match-types';

/** A notice, in words for a human. */
export interface Alert {
  /** In ticks. */
  time: number;
  /** Whom it is about. Everybody hears of a defeat. */
  player: number;
  kind: NoticeKind;
  node: number;
  text: string;
}

/** Call as the notice is given. Null for one that is of no interest. */
export function alertOf(game: Game, seats: Seat[], player: number, notice: Notice): Alert | null {
  const { kind, node } = notice;
  const isOthersDefeat = kind === 'defeated' && game.state.players[player].start !== node;
  const text = isOthersDefeat ? null : wordsFor(game, seats, player, notice);
  return text === null ? null : { time: game.state.time, player, kind, node, text };
}

function wordsFor(game: Game, seats: Seat[], player: number, { kind, node, gift }: Notice): string | null {
  const { buildings, goods } = game.rules;
  const building = buildingAt(game, node);
  const name = building && buildings[building.type].entry.name;
  switch (kind) {
    case 'finished':
      return building && buildings[building.type].entry.size !== 'wall' ? `${name} finished` : null;
    case 'landGained':
      return building?.storage ? null : `${name} gains land`;
    case 'settled':
      return `${name} founded`;
    case 'attacked':
      return `${name ?? 'A worker'} is under attack`;
    case 'captured':
      return `${name} ${building && outpostInPlaceOf(game, building, player) ? 'captured' : 'burnt down'}`;
    case 'lost':
      return `${name} lost to the enemy`;
    case 'cleared':
      return 'A lair is cleared';
    case 'defeated':
      return `Player ${seats[player].start + 1} is defeated`;
    case 'noWay':
      return 'A scout or the wagon cannot get there';
    case 'exploredAll':
      return 'A scout has nothing left to explore';
    case 'foundWares':
    case 'foundSoldier':
      return `A hut gives ${gift?.count} × ${goods.find(({ id }) => id === gift?.good)?.name}`;
    case 'foundMap':
      return 'A hut holds a map of the land around it';
    case 'foundOutpost':
      return 'A hut becomes an outpost';
    case 'ambushed':
      return 'A scout is ambushed at a hut';
    case 'destroyed':
    case 'steered':
      return null;
  }
}
