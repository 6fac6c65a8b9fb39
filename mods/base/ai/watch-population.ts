import { table } from 'waystead';
import type { Behaviour } from './behaviour';
import { HOUSES } from './roles';

const T = table('ai/watch-population');

/** Asks for houses before births stop. */
export const watchPopulation: Behaviour<null> = {
  name: 'WatchPopulation',
  start: () => null,

  run({ survey }, { indicators }) {
    const house = HOUSES.at(0);
    if (!house || survey.housing === null) return T.SLEEP_SECONDS;
    const capacity = survey.housing + house.housing * (survey.buildings[house.id]?.sites ?? 0);
    const wanted = Math.max(survey.people * (1 + T.SPARE_SHARE), T.LEAST_CAPACITY);
    indicators.numberOfHousesNeeded = Math.max(0, Math.ceil((wanted - capacity) / house.housing));
    indicators.requests =
      indicators.numberOfHousesNeeded > 0 ? [{ building: house.id, priority: T.PRIORITY }] : [];
    return T.SLEEP_SECONDS;
  },
};
