import { NONE } from '../../map/lattice';
import { nearestAccepting } from '../economy/warehouses';
import type { Game } from '../game';
import type { Flag, Ware } from '../state';
import { get } from '../store';
import { followCall, lastLeg, type Medium, reviewCalls } from './calls';
import { blankNotes, isPosted, notePost, postNotes, wayOf, writtenAt } from './notes';
import { UNREACHABLE } from './road-graph';
import { GO_INSIDE, type Router } from './router';
import { setGoal } from './wares';
import { wayTo } from './ways';

const notes: Medium = {
  announce: postNotes,
  remoteness: (game, flag, good) =>
    wayOf(game, flag, good) === NONE ? UNREACHABLE : game.state.time - writtenAt(flag, good),
  isCalling: isPosted,
};

/** Carriers pass requests from flag to flag, and wares follow them back. */
export const messengerRouter: Router = {
  balance() {
    // The next review of calls sees it.
  },
  steer,
  chores: [(game): number => reviewCalls(game, notes)],
  blankSigns: blankNotes,
  post: notePost,
};

/** A ware that finds no note takes the shortest way to storage, and looks again at every flag. */
function steer(game: Game, ware: Ware, flag: Flag): number {
  const booked = lastLeg(game, notes, ware, flag);
  if (booked !== NONE) return booked;
  const way = wayOf(game, flag, ware.good);
  if (way !== NONE) return followCall(game, notes, ware, flag, way === GO_INSIDE ? NONE : way);

  const graph = game.graphs[ware.owner];
  const known = ware.goal === NONE ? null : get(game.state.buildings, ware.goal);
  const store =
    known && graph.distance(flag.id, known.flag) < UNREACHABLE
      ? known
      : nearestAccepting(game, game.state.players[ware.owner], ware.good, flag.id);
  ware.called = false;
  setGoal(game, ware, store);
  return store ? wayTo(game, ware, flag, store) : NONE;
}
