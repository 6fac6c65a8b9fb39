import { table } from 'waystead';
import type { Behaviour } from './behaviour';
import { SITE_TERMS } from './site-terms';

const T = table('ai/follow-orders');

/** Passes on the buildings that a scenario asks for. */
export const followOrders: Behaviour<null> = {
  name: 'FollowOrders',
  wakesOn: ['steered'],
  start: () => null,

  run({ orders }, { indicators }) {
    indicators.neededBuildings ??= [];
    for (const { building, priority, position } of orders.requests.splice(0)) {
      const where =
        position === null ? { terms: SITE_TERMS[building] } : { position, allowNeighborhood: true };
      indicators.neededBuildings.push({
        building,
        priority: priority ?? T.PRIORITY,
        vital: true,
        aim: 'the scenario',
        ...where,
      });
    }
    return Infinity;
  },
};
