import { type GoodId, table, tribe } from 'waystead';
import { a, type Behaviour, cells, isBlocked } from './behaviour';
import { makersOf } from './roles';
import { SITE_TERMS } from './site-terms';

// The numbers live in the table beside this file, where they can be changed in a running game, and tuned.
const T = table('ai/my-mod-stockpile');
// Ids are checked: misspell this one, and see.
const WARE: GoodId = 'stone';

/** All that the behaviour remembers. It must be plain JSON, since it is saved with the game. */
interface Memory {
  lowestStock: number | null;
}

/** Asks for more makers of a ware for as long as its stock is low. */
export const stockpile: Behaviour<Memory> = {
  name: 'Stockpile',
  start: () => ({ lowestStock: null }),

  run(turn, { indicators, memory }) {
    const { stock, buildings } = turn.survey;
    const held = stock[WARE] ?? 0;
    memory.lowestStock = Math.min(memory.lowestStock ?? held, held);

    // Indicators are what a behaviour has decided. The inspector shows them, and BuildOnDemand serves the requests.
    indicators.lowestStock = memory.lowestStock;
    indicators.neededBuildings = [];

    // Nothing here names a building, so it works for any tribe that makes the ware.
    const makers = WARE in tribe.goods ? makersOf([WARE]) : [];
    const maker = makers.find(({ id, size }) => size !== 'mine' && !isBlocked(turn, id));
    if (maker && held < T.WANTED_STOCK && (buildings[maker.id] ?? 0) < T.MOST_MAKERS) {
      indicators.neededBuildings.push({
        building: maker.id,
        priority: T.PRIORITY,
        terms: SITE_TERMS[maker.id],
        aim: 'a stockpile',
        cell: 'ai/my-mod-stockpile.PRIORITY',
      });
      // This answers "why?" in the inspector, with links to the cells.
      turn.explain(() => ({
        summary: `wants ${a(maker)}: it has ${held} ${WARE}, and wants ${T.WANTED_STOCK}`,
        cells: cells('ai/my-mod-stockpile', 'WANTED_STOCK', 'MOST_MAKERS'),
      }));
    }
    return T.SLEEP_SECONDS;
  },
};
