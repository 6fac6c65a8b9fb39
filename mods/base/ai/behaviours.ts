import type { Behaviour } from './behaviour';
import { buildOnDemand } from './build-on-demand';
import { expand } from './expand';
import { maintainRoads } from './maintain-roads';
import { manageEconomy } from './manage-economy';
import { watchPopulation } from './watch-population';

/** They run in this order, so BuildOnDemand comes after those that make requests. */
export const BEHAVIOURS: Behaviour[] = [watchPopulation, manageEconomy, expand, buildOnDemand, maintainRoads];
