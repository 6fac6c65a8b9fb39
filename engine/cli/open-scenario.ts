import { addDependencies, readMod } from '../host/shipped-mods';
import type { Level, Start } from '../lab/match-types';
import type { GameSources } from '../lab/saves/save-file';
import { setUpScenario } from '../lab/scenario/sources';
import { InputError } from '../map/input-error';
import type { ModFiles } from '../mod/content';
import { readManifest } from '../mod/mod-order';
import { entriesOf } from '../mod/scenario/find';
import type { RouterName } from '../sim/state';
import { keptContent } from './kept-content';
import type { PlayerSpec } from './option-values';

export interface ScenarioFlags {
  mod?: string[];
  seed: number;
  players?: number;
  player?: PlayerSpec[];
  router?: RouterName;
  start?: Start;
  scenario?: string;
  difficulty?: Level;
  step?: string;
  language?: string;
  /** An AI, or `none`. */
  standIn?: string;
}

/** A mod's scenario, with that mod's dependencies and nothing else, so that it is the same game wherever it is played. */
export async function openScenario(name: string, flags: ScenarioFlags): Promise<GameSources> {
  const mod = await readMod(name);
  const byId = new Map<string, ModFiles>();
  for (const top of [mod, ...(await Promise.all((flags.mod ?? []).map((other) => readMod(other))))]) {
    for (const loaded of await addDependencies(top)) {
      const { id } = readManifest(loaded);
      if (loaded === top || !byId.has(id)) byId.set(id, loaded);
    }
  }
  const mods = [...byId.values()];
  const content = keptContent(mods);
  const id = flags.scenario ?? entriesOf(mod, content.scenarios).at(0)?.id;
  if (id === undefined)
    throw new InputError(name, `has no scenario; to play a map with it, use: play MAP --mod ${name}`);

  const { seed, difficulty, step, language, player = [], players } = flags;
  const standIn = flags.standIn === 'none' ? undefined : (flags.standIn ?? content.ais.at(0)?.id);
  const setup = setUpScenario(mods, content, id, { seed, difficulty, step, language, standIn });
  const { length } = setup.seats;
  if (player.length > length || (players ?? length) !== length)
    throw new InputError(name, `the scenario "${id}" has ${length} players, not ${players ?? player.length}`);
  const seats = setup.seats.map((seat, index) => {
    const { orders, ...spec } = player.at(index) ?? {};
    const forbid = [...(seat.orders?.forbid ?? []), ...(orders?.forbid ?? [])];
    const switchOff = [...(seat.orders?.switchOff ?? []), ...(orders?.switchOff ?? [])];
    return { ...seat, ...spec, begins: flags.start ?? seat.begins, orders: { ...orders, forbid, switchOff } };
  });
  return { mods, content, setup: { ...setup, seats, router: flags.router ?? setup.router } };
}
