import { type BuildingInfo, table } from 'waystead';
import { balanceOf } from './balance';
import { type Behaviour, cells, type Request, type Turn } from './behaviour';
import { Chains } from './chains';
import { GATHERERS, ids, STOREHOUSES, WAREHOUSE_IDS } from './roles';
import { SITE_TERMS } from './site-terms';
import { type Review, RULES, type Wish } from './wishes';

const T = table('ai/manage-economy');
const GATHERER_IDS = ids(GATHERERS);

/** Sets a pace for each final good, and asks for the link that each chain lacks most. */
export const manageEconomy: Behaviour<{ dropSiteAt: number }> = {
  name: 'ManageEconomy',
  start: () => ({ dropSiteAt: 0 }),

  run(turn, { indicators, memory }) {
    const size = Math.max(
      turn.survey.outposts,
      Math.min(turn.game.time / 60 / T.MINUTES_PER_OUTPOST, T.OUTPOSTS_PER_SCHOOL),
    );
    const buildingPace = Math.min(T.BUILDING_PACE + T.BUILDING_PACE_PER_OUTPOST * size, T.TOP_BUILDING_PACE);
    const balance = balanceOf(turn.survey, buildingPace);
    const review: Review = {
      turn,
      balance,
      size,
      buildingPace,
      chains: new Chains(turn, balance),
      wishes: [],
    };
    for (const rule of RULES) rule(review);
    const wishes = review.wishes.sort((a, b) => b.priority - a.priority);
    const requests: Request[] = [];
    const asked: BuildingInfo[] = [];
    const obstacles: string[] = [];
    for (const { link, priority, vital, aim, cell } of wishes) {
      if (typeof link === 'string') obstacles.push(link);
      else if (!asked.includes(link)) {
        asked.push(link);
        requests.push({
          building: link.id,
          priority,
          vital,
          terms: SITE_TERMS[link.id],
          aim,
          cell: `ai/manage-economy.${cell}`,
        });
      }
    }
    if (turn.game.time >= memory.dropSiteAt) {
      memory.dropSiteAt = turn.game.time + T.DROP_SITE_SECONDS;
      requests.push(...dropSite(turn));
    } else {
      requests.push(...(indicators.neededBuildings ?? []).filter(({ position }) => position !== undefined));
    }
    indicators.neededBuildings = requests;
    indicators.obstacles = obstacles;
    if (wishes.length > 0) explainWishes(turn, wishes);
    return T.SLEEP_SECONDS;
  },
};

/** Gathering is best done near a warehouse. Where enough of it is far from any, one is built there. */
function dropSite({ game, survey }: Turn): Request[] {
  const storehouse = STOREHOUSES.at(0);
  if (!storehouse || WAREHOUSE_IDS.some((id) => survey.unfinished[id])) return [];
  const far = game.buildings({ types: GATHERER_IDS }).filter(({ stepsHome }) => stepsHome > T.FAR_STEPS);
  if (far.length < T.FAR_GATHERERS) return [];
  const { node } = far.sort((a, b) => a.stepsHome - b.stepsHome)[far.length >> 1];
  return [
    {
      building: storehouse.id,
      priority: T.DROP_SITE_WEIGHT,
      position: node,
      allowNeighborhood: true,
      aim: 'far gatherers',
      cell: 'ai/manage-economy.DROP_SITE_WEIGHT',
    },
  ];
}

function explainWishes(turn: Turn, wishes: Wish[]): void {
  turn.explain(() => {
    const label = ({ aim, link }: Wish): string =>
      typeof link === 'string' ? `more ${aim} (blocked: ${link})` : `${link.name} for ${aim}`;
    return {
      summary: `wants ${label(wishes[0])}`,
      options: wishes.map((wish) => ({ label: label(wish), score: wish.priority })),
      cells: cells('ai/manage-economy', ...wishes.map(({ cell }) => cell)),
    };
  });
}
