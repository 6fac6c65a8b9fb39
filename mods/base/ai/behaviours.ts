import { addedBehaviours } from 'waystead';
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

const SHIPPED: Behaviour[] = [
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

const added = addedBehaviours<Behaviour>();
const extra = added.filter(({ name }) => !SHIPPED.some((shipped) => shipped.name === name));

/**
 * They run in this order, so BuildOnDemand comes after those that make requests. A mod adds one with a file named
 * `*.behaviour.ts` in this folder, and replaces one by giving its own the same name.
 */
export const BEHAVIOURS: Behaviour[] = SHIPPED.flatMap((shipped) => [
  ...(shipped === buildOnDemand ? extra : []),
  added.find(({ name }) => name === shipped.name) ?? shipped,
]);
