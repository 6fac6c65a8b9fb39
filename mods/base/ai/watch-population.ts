import { table, tribe } from 'waystead';
import { type Behaviour, cells, isBlocked } from './behaviour';
import { HOUSES } from './roles';

const T = table('ai/watch-population');

/** Asks for houses before births stop. */
export const watchPopulation: Behaviour<null> = {
  name: 'WatchPopulation',
  start: () => null,

  run(turn, { indicators }) {
    const { people, housing, unfinished } = turn.survey;
    if (HOUSES.length === 0 || housing === null) return Infinity;
    const capacity = HOUSES.reduce((sum, { id, housing }) => sum + housing * (unfinished[id] ?? 0), housing);
    const wanted = Math.max(people * (1 + T.SPARE_SHARE), T.LEAST_CAPACITY);
    const house = HOUSES.find(({ id }) => !isBlocked(turn, id)) ?? HOUSES[0];
    const needed = Math.max(0, Math.ceil((wanted - capacity) / house.housing));
    indicators.numberOfHousesNeeded = needed;
    indicators.neededBuildings =
      needed > 0
        ? [
            {
              building: house.id,
              priority: T.PRIORITY,
              vital: true,
              aim: 'more people',
              cell: 'ai/watch-population.PRIORITY',
            },
          ]
        : [];
    const isStuck = people >= housing && turn.survey.lacking[tribe.settler];
    indicators.obstacles = isStuck ? ['wants settlers: its houses are full'] : [];
    if (needed > 0) {
      turn.explain(() => ({
        summary: `needs ${needed} more ${house.name}: room for ${capacity}, and ${people} people`,
        cells: cells('ai/watch-population', 'SPARE_SHARE', 'LEAST_CAPACITY'),
      }));
    }
    return T.SLEEP_SECONDS;
  },
};
