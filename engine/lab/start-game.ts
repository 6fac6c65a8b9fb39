import { InputError } from '../map/input-error';
import { NONE } from '../map/lattice';
import { type Report, throwFault } from '../mod/faults';
import type { Rules } from '../mod/rule-types';
import { checkScenario } from '../mod/scenario/check';
import { scenarioOf } from '../mod/scenario/find';
import { execute } from '../sim/commands/execute';
import { NO_TICKET } from '../sim/events';
import type { Game } from '../sim/game';
import { findFoundingSite, found } from '../sim/land/founding';
import { newGame, type PlayerSetup } from '../sim/new-game';
import { sleepAgent } from '../sim/notices';
import { createDice } from '../sim/random';
import { startAsNomad } from '../sim/scouting/nomads';
import type { Player } from '../sim/state';
import { type MatchSetup, MAX_PLAYERS, type Seat } from './match-types';
import { addScenarioState, furnish, stageOf } from './scenario/start';

/** The game at its first tick. Throws an InputError if the setup cannot be played. `report` hears of what a scenario cannot place. */
export function startGame(rules: Rules, setup: MatchSetup, report: Report = throwFault): Game {
  const { map, mapFile, seats, seed, scenario } = setup;
  if (scenario) checkScenario(rules.content, scenarioOf(rules.content, scenario.id), throwFault);
  if (seats.length === 0) throw new InputError(mapFile, 'there is nobody to play: place a start first');
  if (seats.length > MAX_PLAYERS)
    throw new InputError(mapFile, `a game holds at most ${MAX_PLAYERS} players`);
  const game = newGame(
    rules,
    map,
    seats.map((seat) => playerFor(rules, setup, seat)),
    seed,
    setup.router,
  );
  if (scenario) addScenarioState(game, scenario, seed);
  for (const player of game.state.players) {
    const seat = seats[player.index];
    const site = findFoundingSite(game, player, player.start);
    if (site === NONE) {
      const place = `${game.lattice.x(player.start)}, ${game.lattice.y(player.start)}`;
      throw new InputError(
        mapFile,
        `no headquarters fits at start ${seat.start + 1} (${place}): move it to open land`,
      );
    }
    ((seat.begins ?? setup.start) === 'nomad' ? startAsNomad : found)(game, player, site);
    if (seat.ai !== null) seatAgent(game, player, seed);
    const refusal = seat.orders && execute(game, player.index, { type: 'steer', ...seat.orders });
    if (refusal) throw new InputError(mapFile, `player ${seat.start + 1}: ${refusal}`);
  }
  if (scenario) furnish(stageOf(game, scenario), report);
  return game;
}

export function seatAgent(game: Game, player: Player, seed: number): void {
  player.agent = {
    ticket: NO_TICKET,
    wakesAt: 0,
    wakesOn: [],
    notices: [],
    orders: { switchedOff: [], requests: [], target: null },
    dice: createDice(seed, player.index + 1),
    failed: false,
    reloaded: false,
    memory: '',
  };
  sleepAgent(game, player.index, player.agent, 1 + player.index);
}

function playerFor({ content }: Rules, { map, mapFile, start: kind }: MatchSetup, seat: Seat): PlayerSetup {
  const fail = (reason: string): InputError => new InputError(mapFile, `player ${seat.start + 1}: ${reason}`);
  const indexIn = (entries: { id: string }[], kind: string, id: string): number => {
    const ids = entries.map((entry) => entry.id);
    if (!ids.includes(id)) throw fail(`there is no ${kind} "${id}"; choose from ${ids.join(', ')}`);
    return ids.indexOf(id);
  };
  const start = map.starts.at(seat.start) ?? NONE;
  if (start === NONE) throw fail('the map has no start for this player');
  if (seat.ai !== null) indexIn(content.ais, 'AI', seat.ai);
  const tribe = indexIn(content.tribes, 'tribe', seat.tribe);
  if ((seat.begins ?? kind) === 'nomad' && !content.tribes[tribe].wagon)
    throw fail(`a nomad start needs a wagon, and the tribe "${seat.tribe}" has none`);
  return { tribe, team: seat.team, start };
}
