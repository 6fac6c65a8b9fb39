import { type Agent, type Game, type Notice, table } from 'waystead';
import { addUnits, type Behaviour, removeUnits, type Self, type Turn } from './behaviour';
import { BEHAVIOURS } from './behaviours';

const T = table('ai/agent');

/** By behaviour name. One that has failed is left out. */
type Memory = Partial<Record<string, Self>>;

/** Wakes the behaviours that are due, shows them each other's indicators, and shares out the units. */
const agent: Agent<Memory> = {
  memoryVersion: 1,
  wakesOn: [...new Set(BEHAVIOURS.flatMap((behaviour) => behaviour.wakesOn ?? []))],

  start(game) {
    const memory: Memory = {};
    for (const behaviour of BEHAVIOURS) {
      memory[behaviour.name] = { units: 0, indicators: {}, memory: behaviour.start(game), wakesAt: 0 };
    }
    return memory;
  },

  think(game, memory, notices) {
    const turn = newTurn(game, memory, notices);
    if (!turn) return T.LONGEST_SLEEP;
    let wakesAt = game.time + T.LONGEST_SLEEP;
    for (const behaviour of BEHAVIOURS) {
      const self = memory[behaviour.name];
      if (!self) continue;
      if (isDue(behaviour, self, turn)) runAlone(behaviour, self, turn, memory);
      wakesAt = Math.min(wakesAt, self.wakesAt);
    }
    return wakesAt - game.time;
  },
};

export default agent;

function newTurn(game: Game, memory: Memory, notices: Notice[]): Turn | null {
  const survey = game.survey();
  if (survey.home === null) return null;
  const selves = Object.values(memory) as Self[];
  return {
    game,
    notices,
    survey,
    home: survey.home,
    requests: () => selves.flatMap((self) => self.indicators.requests ?? []),
    fulfil(request) {
      for (const { indicators } of selves)
        indicators.requests &&= indicators.requests.filter((open) => open !== request);
    },
    blockers: selves.find((self) => self.indicators.blockers)?.indicators.blockers ?? {},
  };
}

/** One that is nearly due runs along with the others, which saves a turn. */
function isDue({ wakesOn }: Behaviour, self: Self, { game, notices }: Turn): boolean {
  return self.wakesAt <= game.time + T.EARLY_SECONDS || notices.some(({ kind }) => wakesOn?.includes(kind));
}

/** A behaviour that throws is reported and switched off, and the others play on. */
function runAlone(behaviour: Behaviour, self: Self, turn: Turn, memory: Memory): void {
  try {
    self.wakesAt = turn.game.time + behaviour.run(turn, self);
    if (behaviour.uses) shareUnits(self, turn);
  } catch (error) {
    turn.game.report(error);
    memory[behaviour.name] = undefined;
  }
}

function shareUnits(self: Self, { survey }: Turn): void {
  const limit = Math.floor(T.BUILDERS + T.BUILDERS_PER_OUTPOST * survey.outposts);
  const change = Math.min(self.indicators.desiredNumberOfUnits ?? 0, limit) - self.units;
  if (change > 0) addUnits(self, change);
  else removeUnits(self, -change);
}
