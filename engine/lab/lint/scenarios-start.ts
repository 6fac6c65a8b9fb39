import type { InputError } from '../../map/input-error';
import { attempt, unlessFaulty } from '../../mod/faults';
import type { LintRule } from '../../mod/lint/lint-rule';
import { checkScenario, faultIn } from '../../mod/scenario/check';
import { mapSourceIn } from '../../mod/scenario/map-source';
import { suggestName } from '../../mod/suggest';
import { LEVELS } from '../match-types';
import { scenarioSetup } from '../scenario/setup';
import { mapsIn, modsSeenBy, readModMap } from '../scenario/sources';
import { startGame } from '../start-game';

/** Each scenario is set up as for a game: its names, its map, its starts, and all that it places. */
export const scenariosStart: LintRule = ({ sources, content, rules, isPlayable, isOwn, error }) => {
  for (const scenario of content.scenarios.filter(isOwn)) {
    const faults: InputError[] = [];
    checkScenario(content, scenario, (fault) => faults.push(fault));
    const mods = modsSeenBy(sources, scenario);
    if (!mapSourceIn(mods, scenario.map)) {
      const advice = suggestName(
        scenario.map,
        mods.flatMap(mapsIn),
        "Give the map's path from its mod's folder.",
      );
      faults.push(
        faultIn(
          scenario,
          ['map'],
          `there is no map "${scenario.map}" in this mod or its dependencies`,
          advice,
        ),
      );
    }
    for (const fault of faults) error(fault);
    if (faults.length > 0 || !isPlayable) continue;

    const map = unlessFaulty(() => readModMap(mods, content, scenario.map));
    if (!map) {
      error(faultIn(scenario, ['map'], 'the map does not load', 'Open it in the map editor to see why.'));
      continue;
    }
    const varies = scenario.buildings.some(({ difficulties }) => difficulties);
    for (const difficulty of varies ? LEVELS : [undefined]) {
      attempt(
        ({ reason }) =>
          error(faultIn(scenario, ['players'], reason, 'Change the player, or place its start on the map.')),
        () => startGame(rules, scenarioSetup(content, scenario.id, map, { difficulty }), error),
      );
    }
  }
};
