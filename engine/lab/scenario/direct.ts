import { NONE } from '../../map/lattice';
import { InputError } from '../../map/input-error';
import { suggestName } from '../../mod/suggest';
import { Director } from '../../script/scenario/director';
import { ScriptFault } from '../../script/script-fault';
import type { Match, Monitor } from '../match';
import { SCENARIO_SCRIPT, type ScenarioSetup, type ScriptError } from '../match-types';
import { stageOf } from './start';

export interface Reporting {
  fileOf: (path: string) => string;
  onError: (error: ScriptError) => void;
  onLog: (text: string, place: { path: string; line: number } | null) => void;
}

/** Puts a scenario in charge of a match. Throws an InputError if it has no step to start at. */
export async function direct(
  match: Match,
  setup: ScenarioSetup,
  wasm: WebAssembly.Module,
  { fileOf, onError, onLog }: Reporting,
  monitor?: Monitor,
): Promise<Director> {
  const stage = stageOf(match.game, setup);
  const { place, lastOverride = place, id } = stage.scenario;
  let wholeTick = match.time;
  const director = new Director(stage, {
    wasm,
    firstStep: setup.step,
    onLog,
    watched(run) {
      monitor?.enterScript(SCENARIO_SCRIPT, wholeTick);
      try {
        return run();
      } finally {
        monitor?.leaveScript();
      }
    },
    onFault(fault) {
      const at = fault instanceof ScriptFault ? { file: fileOf(fault.path), line: fault.line } : lastOverride;
      onError({ ...at, message: fault.message });
    },
    onMarker: (text, node) => match.onMarker?.({ kind: 'trigger', text, ...(node !== NONE && { node }) }),
  });
  await director.loadScript();
  match.game.hooks.directScenario = (): void => {
    wholeTick = match.time - 1;
    director.beat();
  };

  const steps = [...stage.sequences].flatMap(([sequence, { steps }]) =>
    steps.map(({ name }) => `${sequence}/${name}`),
  );
  if (
    match.time === 0 &&
    setup.step !== undefined &&
    !steps.includes(setup.step) &&
    !stage.state.scriptFailed
  ) {
    const advice = suggestName(setup.step, steps, 'Name it as SEQUENCE/STEP.');
    throw new InputError(place.file, `${id} has no step "${setup.step}". ${advice}`, place.line);
  }
  return director;
}
