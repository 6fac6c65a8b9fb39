import { type BuildingId, type Node, type RoverState, table, type TownSite } from 'waystead';
import { type Behaviour, cells, type Request, type Self, type Turn } from './behaviour';
import { SCOUT_HABITS } from './explore';
import { STOREHOUSES, WAREHOUSE_IDS } from './roles';

const T = table('ai/found-town');

interface Memory {
  /** Null until the scouts have had their first turn. */
  minimum: number | null;
  looksAt: number;
  /** The last site asked for. If that came to nothing, the next best gets its turn. */
  tried: Node | null;
}

/** Settles the wagon of a nomad start, and later founds more towns by building storehouses. */
export const foundTown: Behaviour<Memory> = {
  name: 'FoundTown',
  nomadic: true,
  wakesOn: ['settled'],
  start: () => ({ minimum: null, looksAt: 0, tried: null }),

  run(turn, self) {
    if (turn.survey.home !== null) {
      // An answer to its request wakes it early, which is no reason to weigh every site again.
      if (turn.game.time < self.memory.looksAt) return self.memory.looksAt - turn.game.time;
      self.memory.looksAt = turn.game.time + T.SLEEP_SECONDS;
      self.indicators.neededBuildings = laterTown(turn, self);
      return T.SLEEP_SECONDS;
    }
    const { wagon, scouts, turnSeconds } = turn.game.scouting();
    if (!wagon) return T.SLEEP_SECONDS;
    if (self.memory.minimum === null) {
      // Without the search map, each scout goes where it will see the most.
      const habits = { ...SCOUT_HABITS, farSteps: 0 };
      for (const { number } of scouts) turn.game.command({ type: 'explore', scout: number, habits });
      self.memory.minimum = T.MINIMUM;
    } else if (wagon.order !== 'settle') {
      seekSite(turn, self, wagon, self.memory.minimum);
    }
    return turnSeconds;
  },
};

function seekSite(
  turn: Turn,
  { memory, indicators }: Self<Memory>,
  wagon: RoverState,
  minimum: number,
): void {
  const { game } = turn;
  // Where neighbours leave no room, it has to make do with less.
  const roomy = game.townSites(T.RIVAL_STEPS);
  const sites = roomy.length > 0 ? roomy : game.townSites(0);
  const chosen = sites.find(
    ({ node, score }) => score >= minimum && game.command({ type: 'settle', node }) === null,
  );
  indicators.chosenSite = chosen ? { node: chosen.node } : null;
  indicators.obstacles =
    sites.length > 0 ? [] : ['wants to settle: it knows no free land that carries buildings'];
  if (chosen) {
    explain(turn, `settles, as a site passes the minimum of ${minimum}`, sites, 'MINIMUM', chosen);
    return;
  }
  const goal = sites.find(({ node }) => node !== wagon.node);
  if (goal) game.command({ type: 'moveWagon', node: goal.node });
  explain(turn, `moves on, as no site passes the minimum of ${minimum}`, sites, 'MINIMUM_DROP', goal);
  memory.minimum = minimum - T.MINIMUM_DROP;
}

function laterTown(turn: Turn, { indicators, memory }: Self<Memory>): Request[] {
  const { buildings, unfinished } = turn.survey;
  const storehouse = STOREHOUSES.at(0);
  const total = (types: BuildingId[]): number => types.reduce((sum, id) => sum + (buildings[id] ?? 0), 0);
  if (!storehouse || total(Object.keys(buildings)) < total(WAREHOUSE_IDS) * T.BUILDINGS_PER_TOWN) return [];
  if (WAREHOUSE_IDS.some((id) => unfinished[id])) return [];

  const sites = turn.game.townSites(T.LATER_STEPS);
  const best = sites.find(({ node, score }) => score >= T.LATER_MINIMUM && node !== memory.tried);
  memory.tried = best?.node ?? null;
  explain(
    turn,
    best ? 'wants another town' : 'finds no site worth another town',
    sites,
    'LATER_MINIMUM',
    best,
  );
  if (!best) return [];
  indicators.chosenSite = { node: best.node };
  return [
    {
      building: storehouse.id,
      priority: T.PRIORITY,
      position: best.node,
      allowNeighborhood: true,
      aim: 'another town',
      cell: 'ai/found-town.PRIORITY',
    },
  ];
}

function explain(turn: Turn, summary: string, sites: TownSite[], row: string, chosen?: TownSite): void {
  turn.explain(() => ({
    summary,
    node: chosen?.node,
    options: sites.map(({ node, score, worth, turns }) => ({
      label: `worth ${worth.toFixed(1)}, ${turns} ${turns === 1 ? 'turn' : 'turns'} away`,
      score,
      node,
    })),
    cells: [...cells('ai/found-town', row), ...cells('ai/site-worth', 'DEPRECIATION_PERCENT')],
  }));
}
