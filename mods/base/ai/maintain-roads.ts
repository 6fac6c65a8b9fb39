import { type Game, type Node, table } from 'waystead';
import { type Behaviour, cells } from './behaviour';

const T = table('ai/maintain-roads');

interface Memory {
  /** Buildings that could not be joined last time. */
  cutOff: Node[];
}

/** Connects what is cut off, splits long roads, bypasses jams and removes loose ends. */
export const maintainRoads: Behaviour<Memory> = {
  name: 'MaintainRoads',
  wakesOn: ['destroyed'],
  start: () => ({ cutOff: [] }),

  run({ game, explain }, { memory }) {
    const { cutOff, deadEnds, jammed, splits } = game.roadFaults(T.LONGEST_ROAD);
    for (const node of splits) game.command({ type: 'placeFlag', node });
    for (const node of deadEnds) game.command({ type: 'demolish', node });

    const hopeless = memory.cutOff;
    memory.cutOff = [];
    for (const { building, flag, holdsLand } of cutOff) {
      // An outpost, such as one from a hut, is worth keeping until the borders grow up to it.
      if (lay(game, game.planRoad(flag, T.MAX_STEPS)) || holdsLand) continue;
      if (!hopeless.includes(building)) memory.cutOff.push(building);
      else if (game.command({ type: 'demolish', node: building }) === null) {
        const reason = { summary: 'tears down a building', blocker: 'no road can reach it', node: building };
        explain(() => ({ ...reason, cells: cells('ai/maintain-roads', 'MAX_STEPS') }));
      }
    }
    const jams = jammed.slice(0, T.JAMS_PER_TURN);
    const bypass = jams.length > 0 ? game.planShortcut(jams, T.BYPASS_STEPS, T.BYPASS_DETOUR) : null;
    if (bypass && lay(game, bypass)) {
      const reason = { summary: 'bypasses a jam', node: bypass[0] };
      explain(() => ({ ...reason, cells: cells('ai/maintain-roads', 'BYPASS_STEPS', 'BYPASS_DETOUR') }));
    }
    return T.SLEEP_SECONDS;
  },
};

/** True if the road is there now. */
function lay(game: Game, path: Node[] | null): boolean {
  return path !== null && (path.length === 0 || game.command({ type: 'buildRoad', path }) === null);
}
