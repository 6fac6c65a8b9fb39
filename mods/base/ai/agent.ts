import { type Agent, type Game, type Notice, type NoticeKind, table } from 'waystead';
import { type Behaviour, type Council, isSwitchedOff, type Self, type Turn } from './behaviour';
import { BEHAVIOURS } from './behaviours';
import { inspect } from './inspect';
import { shareUnits, type UsersByKind, usersByKind } from './share-units';

const T = table('ai/agent');

/** An agent that wakes the behaviours that are due, shows them each other's indicators, and shares out the units. */
export const agentOf = (behaviours: Behaviour[], users = usersByKind(behaviours)): Agent<Council> => ({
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
    const hasNews = notices.length > 0;
    if (hasNews && isWoken(['steered'], notices)) hearOrders(game, council, behaviours);
    let running = '';
    const survey = game.survey();
    const explain: Turn['explain'] = (reasonOf) =>
      game.explain(() => ({ behaviour: running, ...reasonOf() }));
    const { orders, stance, blockers, selves } = council;
    const home = survey.home ?? survey.start;
    const turn: Turn = { orders, stance, blockers, selves, game, notices, survey, home, explain };

    const { time } = game;
    // One that is nearly due runs along with the others, which saves a turn.
    const soon = time + T.EARLY_SECONDS;
    const allRun = survey.home !== null && orders.switchedOff.length === 0;
    let wakesAt = time + T.LONGEST_SLEEP;
    for (const behaviour of behaviours) {
      const self = selves[(running = behaviour.name)];
      if (!self || !(allRun || mayRun(behaviour, turn))) continue;
      if (self.wakesAt <= soon || (hasNews && behaviour.wakesOn && isWoken(behaviour.wakesOn, notices)))
        runAlone(behaviour, self, turn, users);
      if (self.wakesAt < wakesAt) wakesAt = self.wakesAt;
    }
    council.stance = turn.stance;
    return onTheBeat(wakesAt, time) - time;
  },

  inspect: (council) => inspect(council, behaviours),
});

export default agentOf(BEHAVIOURS);

/** Agents that wake at the same moments keep the interpreter warm for each other, which makes a game faster. */
function onTheBeat(due: number, time: number): number {
  const beat = 2 * T.EARLY_SECONDS;
  return beat === 0 || due - time < beat ? due : Math.round(due / beat) * beat;
}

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

function mayRun({ name, nomadic }: Behaviour, turn: Turn): boolean {
  return !isSwitchedOff(turn, name) && (turn.survey.home !== null || nomadic === true);
}

function isWoken(kinds: NoticeKind[], notices: Notice[]): boolean {
  return notices.some(({ kind }) => kinds.includes(kind));
}

/** A behaviour that throws is reported and switched off, and the others play on. */
function runAlone(behaviour: Behaviour, self: Self, turn: Turn, users: UsersByKind): void {
  try {
    self.wakesAt = turn.game.time + Math.min(behaviour.run(turn, self), T.LONGEST_REST);
    if (behaviour.uses) shareUnits(behaviour.uses, turn, users[behaviour.uses]);
  } catch (error) {
    turn.game.report(error);
    turn.selves[behaviour.name] = undefined;
  }
}
