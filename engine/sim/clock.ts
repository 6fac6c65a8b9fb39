import { alertLair, lairAt, respawn } from './creatures/lairs';
import { arrive } from './economy/arrival';
import { buildNextWare } from './economy/construction';
import { fillPosts } from './economy/hiring';
import { finishMapWork, reachTarget, returnFromWork } from './economy/map-work';
import { finishTransition, spreadObject } from './economy/objects';
import { dispatchNext } from './economy/outbox';
import { giveBirth } from './economy/population';
import { continueRecipe } from './economy/recipes';
import { runTick } from './event-queue';
import { Due, schedule } from './events';
import { type Game, isFinished } from './game';
import { defeat } from './military/conquest';
import { alertTower } from './military/towers';
import { takeTurn } from './military/turns';
import { finishSettling } from './scouting/nomads';
import { endStep } from './scouting/rovers';
import type { Unit } from './state';
import { handOver, reachDoor, reachPickUp, stepOntoRoad } from './transport/carriers';
import { breakGridlock } from './transport/gridlock';
import { reroute } from './transport/network';
import { reviewTraffic } from './transport/traffic';

/** Runs every event up to and including a tick. */
export function runUntil(game: Game, tick: number): void {
  const { state } = game;
  while (state.time < tick) runTick(state.queue, ++state.time, game, handleEvent);
}

function handleEvent(game: Game, kind: number, subject: number, ticket: number): void {
  const { state } = game;
  switch (kind as Due) {
    case Due.unit: {
      const unit = state.units.items[subject];
      if (unit?.ticket === ticket) endTask(game, unit);
      break;
    }
    case Due.building:
    case Due.dispatch: {
      const building = state.buildings.items[subject];
      if (building?.ticket !== ticket) break;
      if (kind === Due.dispatch) dispatchNext(game, building);
      else if (isFinished(building)) continueRecipe(game, building);
      else buildNextWare(game, building);
      break;
    }
    case Due.transition:
      if (state.transitionTickets[subject] === ticket) finishTransition(game, subject);
      break;
    case Due.spread:
      if (state.spreadTickets[subject] === ticket) spreadObject(game, subject);
      break;
    case Due.reroute:
      reroute(game, state.players[subject]);
      break;
    case Due.router:
      schedule(game, game.router.chores[subject](game), Due.router, subject);
      break;
    case Due.hiring:
      fillPosts(game, state.players[subject]);
      break;
    case Due.traffic:
      reviewTraffic(game, state.players[subject]);
      break;
    case Due.birth:
      giveBirth(game, state.players[subject]);
      break;
    case Due.alert:
    case Due.respawn: {
      const lair = lairAt(game, subject);
      if (kind === Due.respawn) {
        if (lair?.ticket === ticket) respawn(game, lair);
      } else if (lair) alertLair(game, lair);
      else alertTower(game, subject);
      break;
    }
    case Due.defeat:
      defeat(game, state.players[subject]);
      break;
    case Due.scenario:
      game.hooks.directScenario?.();
      break;
    case Due.agent:
      if (state.players[subject].agent?.ticket === ticket) game.hooks.wakeAgent?.(subject);
  }
}

function endTask(game: Game, unit: Unit): void {
  switch (unit.task) {
    case 'carry':
      handOver(game, unit);
      break;
    case 'fetch':
      reachPickUp(game, unit);
      break;
    case 'enter':
      reachDoor(game, unit);
      break;
    case 'leave':
      stepOntoRoad(game, unit, unit.path[unit.path.length - 1]);
      break;
    case 'blocked':
      breakGridlock(game, unit);
      break;
    case 'goOut':
      reachTarget(game, unit);
      break;
    case 'work':
      finishMapWork(game, unit);
      break;
    case 'comeBack':
    case 'giveUp':
      returnFromWork(game, unit);
      break;
    case 'rove':
      endStep(game, unit);
      break;
    case 'settle':
      finishSettling(game, unit);
      break;
    case 'travel':
      arrive(game, unit);
      break;
    case 'march':
    case 'step':
    case 'wait':
    case 'fight':
    case 'breach':
    case 'cast':
    case 'heal':
      takeTurn(game, unit);
      break;
    case 'sleep':
    case 'inside':
    case 'idle':
    case 'build':
      throw new Error(`the task "${unit.task}" has no end`);
  }
}
