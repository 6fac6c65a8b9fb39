import { scenarioSetup } from '../../../engine/lab/scenario/setup';
import { startGame } from '../../../engine/lab/start-game';
import { InputError } from '../../../engine/map/input-error';
import type { MapData } from '../../../engine/map/map-data';
import { ModFault } from '../../../engine/mod/faults';
import type { JsonPath } from '../../../engine/mod/json-file';
import { compileRules } from '../../../engine/mod/compile/compile-rules';
import type { Content } from '../../../engine/mod/content';
import type { Scenario } from '../../../engine/mod/scenario/find';
import type { Level } from '../../../engine/mod/schema/game-options';
import type { Game } from '../../../engine/sim/game';

/** A scenario's first moment. */
export interface Staged {
  game: Game;
  /** What could not be placed. `path` is such as `['buildings', 3]`. */
  faults: { path: JsonPath; reason: string }[];
}

/** Without the plot, whose mistakes must not keep the map from being shown. */
export const settingOf = (scenario: Scenario): Scenario => ({
  ...scenario,
  picture: undefined,
  script: undefined,
  speakers: {},
  messages: {},
  objectives: {},
  triggers: {},
  sequences: {},
  win: [],
  lose: [],
  winMessage: undefined,
  loseMessage: undefined,
});

/** Gives the reason if the game cannot start at all. */
export function stage(mods: Content, scenario: Scenario, map: MapData, difficulty: Level): Staged | string {
  const content = { ...mods, scenarios: [settingOf(scenario)] };
  const faults: Staged['faults'] = [];
  try {
    const game = startGame(
      { ...compileRules(mods), content },
      scenarioSetup(content, scenario.id, map, { difficulty }),
      (fault) => {
        const path = (fault instanceof ModFault && fault.hints.path?.slice(2, 4)) || [];
        faults.push({ path, reason: fault.reason.replace(/^\S+: /, '') });
      },
    );
    return { game, faults };
  } catch (error) {
    if (error instanceof InputError) return error.reason;
    throw error;
  }
}

/** Why the thing at `path` cannot be as it is in `after`: it does not fit, or something else then no longer does. */
export function refusalOf(before: Staged, after: Staged | string, path: JsonPath): string | undefined {
  if (typeof after === 'string') return after;
  const own = after.faults.find((fault) => fault.path.join() === path.join());
  if (own) return own.reason;
  const known = new Set(before.faults.map((fault) => fault.path.join()));
  const other = after.faults.find((fault) => !known.has(fault.path.join()));
  return other && `one of the other ${other.path[0]} would no longer fit: ${other.reason}`;
}
