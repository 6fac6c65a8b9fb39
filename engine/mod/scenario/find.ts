import { InputError } from '../../map/input-error';
import type { Content, Entry, ModFiles, Origin } from '../content';

export type Scenario = Entry<'scenarios'>;

function entryOf<Found extends { id: string }>(entries: Found[], kind: string, id: string): Found {
  const found = entries.find((entry) => entry.id === id);
  if (found) return found;
  const known = entries.map((entry) => entry.id).join(', ');
  throw new InputError(id, `there is no such ${kind}${known && `; choose from ${known}`}`);
}

export const scenarioOf = ({ scenarios }: Content, id: string): Scenario =>
  entryOf(scenarios, 'scenario', id);

export const campaignOf = ({ campaigns }: Content, id: string): Entry<'campaigns'> =>
  entryOf(campaigns, 'campaign', id);

/** The mod that a place's file lies in. */
export const modOfFile = <Mod extends ModFiles>(mods: Mod[], file: string): Mod | undefined =>
  mods
    .filter(({ root }) => file.startsWith(`${root}/`))
    .sort((a, b) => b.root.length - a.root.length)
    .at(0);

/** Whether a mod defines or overrides an entry. */
export const hasEntry = ({ root }: ModFiles, { place, lastOverride }: Origin): boolean =>
  [place, lastOverride].some((at) => at?.file.startsWith(`${root}/`));

export const entriesOf = <Found extends Origin>(mod: ModFiles, entries: Found[]): Found[] =>
  entries.filter((entry) => hasEntry(mod, entry));
