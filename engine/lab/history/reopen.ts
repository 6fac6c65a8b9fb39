import { compileRules } from '../../mod/compile/compile-rules';
import type { Content } from '../../mod/content';
import { isScriptOrTable } from '../../mod/file-kinds';
import { stopAgent } from '../../script/agent-host';
import type { Game } from '../../sim/game';
import { sleepAgent } from '../../sim/notices';
import { openGame } from '../../sim/open-game';
import type { Player } from '../../sim/state';
import type { Match } from '../match';
import type { History, Moment, Reopening } from '../match-types';
import { seatAgent } from '../start-game';
import { decodeState, encodeState } from '../state-codec';
import { adaptState } from './adapt-state';
import type { Editions } from './editions';

export type OpenMatch = (content: Content, history: History) => Promise<Match>;

/**
 * The moment just after a reload or a change of seats, from which a new match goes on with new sandboxes. Live play
 * and a replay both go through this snapshot, so they cannot differ. `match` stays as it is.
 */
export function momentAfter(match: Match, input: Reopening, content: Content): Moment {
  const game = openGame(compileRules(content), decodeState(match.snapshot()));
  const { players } = game.state;
  if (input.kind === 'seat') {
    const player = players[input.player];
    if (player.agent) stopAgent(player.agent);
    if (input.ai !== null && !player.agent) seatAgent(game, player, match.setup.seed);
    if (input.ai !== null) restartAgent(game, player);
  } else {
    adaptState(game, match.game);
    if (input.changes.some(({ files }) => Object.keys(files).some(isScriptOrTable))) {
      if (game.state.scenario) game.state.scenario.scriptFailed = false;
      for (const player of players) {
        if (!player.agent || match.seats[player.index].ai === null) continue;
        player.agent.reloaded = true;
        restartAgent(game, player);
      }
    }
  }
  return { time: match.time, snapshot: encodeState(game.state), inputs: [...match.inputs, input] };
}

function restartAgent(game: Game, { agent, index, defeated }: Player): void {
  if (!agent?.failed || defeated) return;
  agent.failed = false;
  sleepAgent(game, index, agent, 1);
}

/** Takes a match past the reopenings that it has stopped at. Gives the same match if there are none. */
export async function passReopenings(match: Match, editions: Editions, open: OpenMatch): Promise<Match> {
  const input = match.dueReopening;
  if (!input) return match;
  const content = editions.after([...match.inputs, input]);
  const next = await open(content, {
    from: momentAfter(match, input, content),
    upcoming: match.upcoming.slice(1),
  });
  return passReopenings(next, editions, open);
}
