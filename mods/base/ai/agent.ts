import { type Agent, type Game, type Notice, table } from 'waystead';
import { type Behaviour, type Council, isSwitchedOff, type Self, type Turn } from './behaviour';
import { BEHAVIOURS } from './behaviours';
import { inspect } from './inspect';
import { shareUnits } from './share-units';

const T = table('ai/agent');

/** An agent that wakes the behaviours that are due, shows them each other's indicators, and shares out the units. */
export const agentOf = (behaviours: Behaviour[]): Agent<Council> => ({
  memoryVersion: 1,
  wakesOn: [...new Set(['steered' as const, ...behaviours.flatMap((behaviour) => behaviour.wakesOn ?? [])])],

  start(game) {
    const council: Council = { orders: game.takeOrders(), stance: 'expand', blockers: {}, selves: {} };
    reportUnknownNames(game, council, behaviours);
    startMissing(game, council, behaviours);
    return council;
  },

  reloaded: (game, council) => startMissing(game, council, behaviours),

  think(game, council, notices) {
    if (notices.some(({ kind }) => kind === 'steered')) hearOrders(game, council, behaviours);
    let running = '';
    const survey = game.survey();
    const explain: Turn['explain'] = (reasonOf) =>
      game.explain(() => ({ behaviour: running, ...reasonOf() }));
    const turn: Turn = { ...council, game, notices, survey, home: survey.home ?? survey.start, explain };

    let wakesAt = game.time + T.LONGEST_SLEEP;
    for (const behaviour of behaviours) {
      const self = council.selves[(running = behaviour.name)];
      if (!self || isSwitchedOff(council, running) || (survey.home === null && !behaviour.nomadic)) continue;
      if (isDue(behaviour, self, game.time, notices)) runAlone(behaviour, self, turn);
      if (self.wakesAt < wakesAt) wakesAt = self.wakesAt;
    }
    council.stance = turn.stance;
    return wakesAt - game.time;
  },

  inspect: (council) => inspect(council, behaviours),
});

export default agentOf(BEHAVIOURS);

/** After a reload, those are the behaviours that are new, and those that had failed. */
function startMissing(game: Game, { selves }: Council, behaviours: Behaviour[]): void {
  for (const behaviour of behaviours)
    selves[behaviour.name] ??= { units: 0, indicators: {}, memory: behaviour.start(game), wakesAt: 0 };
}

function hearOrders(game: Game, council: Council, behaviours: Behaviour[]): void {
  const untaken = council.orders.requests;
  council.orders = game.takeOrders();
  council.orders.requests.unshift(...untaken);
  reportUnknownNames(game, council, behaviours);
  for (const [name, self] of Object.entries(council.selves))
    if (self && isSwitchedOff(council, name)) self.indicators = {};
}

function reportUnknownNames(game: Game, council: Council, behaviours: Behaviour[]): void {
  const names = behaviours.map(({ name }) => name);
  for (const off of council.orders.switchedOff) {
    if (!names.some((name) => name.toLowerCase() === off))
      game.report(new Error(`there is no behaviour "${off}" to switch off; choose from ${names.join(', ')}`));
  }
}

/** One that is nearly due runs along with the others, which saves a turn. */
function isDue({ wakesOn }: Behaviour, self: Self, time: number, notices: Notice[]): boolean {
  if (self.wakesAt <= time + T.EARLY_SECONDS) return true;
  return wakesOn !== undefined && notices.some(({ kind }) => wakesOn.includes(kind));
}

/** A behaviour that throws is reported and switched off, and the others play on. */
function runAlone(behaviour: Behaviour, self: Self, turn: Turn): void {
  try {
    self.wakesAt = turn.game.time + Math.min(behaviour.run(turn, self), T.LONGEST_REST);
    if (behaviour.uses) shareUnits(behaviour.uses, turn);
  } catch (error) {
    turn.game.report(error);
    turn.selves[behaviour.name] = undefined;
  }
}
