import type { LabSettings, MapChoice, WorkingCopy } from '../../engine/host/lab/api';
import { DEFAULT_GAMES } from '../../engine/lab/tournament/limits';
import type { GameRules } from '../../engine/lab/tournament/plan';
import { isContentFile } from '../../engine/mod/file-kinds';
import { openMap } from '../map/open-map.svelte';
import { mod } from '../mod/open-mod.svelte';
import { app } from '../shell/app.svelte';
import { showError } from '../ui/toasts.svelte';

/** Among the paths of maps: the one in the editor, with its unsaved edits. */
export const OPEN_MAP = ':open';
const USUAL_MINUTES = 60;

export type FormKind = keyof typeof DEFAULT_GAMES;

export interface Form extends GameRules {
  games: number;
  maps: string[];
}

/** With the number and length of games that were last chosen for this kind. */
export function usualForm(kind: FormKind): Form {
  const { preferences } = app.settings;
  const games = Number(preferences[`lab.${kind}.games`] ?? DEFAULT_GAMES[kind]);
  const minutes = Number(preferences[`lab.${kind}.minutes`] ?? USUAL_MINUTES);
  return { games, minutes, seed: 1, start: 'headquarters', router: 'table', maps: [] };
}

export function rememberForm(kind: FormKind, form: Form): void {
  for (const key of ['games', 'minutes'] as const)
    app.setPreference(`lab.${kind}.${key}`, form[key]).catch(showError);
}

export function workingCopy(): WorkingCopy {
  const files = mod.ownFiles.filter(({ path }) => isContentFile(path) || path.startsWith('maps/'));
  return Object.fromEntries(files.map(({ path, bytes }) => [path, bytes]));
}

export function settingsOf({ maps, ...rules }: Form): LabSettings {
  const { document } = openMap;
  const choices = maps.flatMap((path): MapChoice[] => {
    if (path !== OPEN_MAP) return [{ path }];
    return document ? [{ name: document.name, map: document.map }] : [];
  });
  return { ...rules, maps: choices, own: workingCopy() };
}
