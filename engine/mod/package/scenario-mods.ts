import type { ModFiles } from '../content';
import { isContentFile, languageOf } from '../file-kinds';
import { definesScenario } from './mentions';
import { withDependencies } from './with-dependencies';

const isTranslation = ({ files }: ModFiles): boolean =>
  Object.keys(files).every((path) => path === 'mod.json' || !isContentFile(path) || languageOf(path));

/**
 * Of the loaded mods, those that a scenario is played with, so that other enabled ones cannot change its game: its own
 * mod and that mod's dependencies. A mod that depends on its mod joins if it overrides the scenario, only translates,
 * or is the one that the user is editing.
 */
export function modsOfScenario(mods: ModFiles[], id: string, openRoot: string): ModFiles[] {
  const definers = mods.filter((mod) => definesScenario(mod, id));
  const owner =
    definers.length > 0 && withDependencies(definers[0], mods).find((mod) => definers.includes(mod));
  // Loading says what is wrong.
  if (!owner) return mods;
  const groups = mods
    .filter((mod) => definers.includes(mod) || mod.root === openRoot || isTranslation(mod))
    .map((mod) => withDependencies(mod, mods))
    .filter((group) => group.includes(owner));
  return [...new Set(groups.flat())];
}
