import type { Behaviour } from './behaviour';
import { buildOnDemand } from './build-on-demand';
import { chooseStance } from './choose-stance';
import { expand } from './expand';
import { explore } from './explore';
import { followOrders } from './follow-orders';
import { foundTown } from './found-town';
import { maintainRoads } from './maintain-roads';
import { manageEconomy } from './manage-economy';
import { prepareDefense } from './prepare-defense';
import { tearDown } from './tear-down';
import { wageWar } from './wage-war';
import { watchPopulation } from './watch-population';

/** They run in this order, so BuildOnDemand comes after those that make requests. */
export const BEHAVIOURS: Behaviour[] = [
  followOrders,
  chooseStance,
  foundTown,
  explore,
  watchPopulation,
  manageEconomy,
  tearDown,
  expand,
  wageWar,
  prepareDefense,
  buildOnDemand,
  maintainRoads,
];
