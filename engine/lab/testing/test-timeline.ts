import { readShippedMods } from '../../host/shipped-mods';
import { loadContent } from '../../mod/load-content';
import { testMod } from '../../sim/testing/test-content';
import { Timeline } from '../history/timeline';
import type { TimelineSource } from '../history/timeline-types';
import { createMatch } from '../match';
import type { MatchSetup, Seat } from '../match-types';
import { type Landscape, matchOn, quickJs } from './test-match';

const shipped = await readShippedMods();

/** The shipped mods, with these files on top. */
export const modsWith = (files: Record<string, string | object>) => [...shipped, testMod(files)];

/** A timeline whose snapshots are kept in the list `kept`. */
export async function timelineFrom(setup: MatchSetup, source: TimelineSource) {
  const kept: (Uint8Array | null)[] = [];
  const timeline = await Timeline.open(source, {
    open: (content, history) => createMatch(content, setup, quickJs, history),
    store: { put: (snapshot) => kept.push(snapshot) - 1, has: (key) => !!kept[key], get: (key) => kept[key] },
  });
  return Object.assign(timeline, { kept, source });
}

/** Without files it begins with the shipped mods alone, as a game does before the first edit. */
export async function timelineOn(
  land: Landscape,
  seats: Partial<Seat>[] = [],
  files?: Parameters<typeof modsWith>[0],
) {
  const mods = files ? modsWith(files) : shipped;
  const content = files ? loadContent(mods) : land.content;
  const { setup } = await matchOn(Object.assign(Object.create(land) as Landscape, { content }), seats);
  return timelineFrom(setup, { mods, content, contentInputs: [], history: { from: null, upcoming: [] } });
}
