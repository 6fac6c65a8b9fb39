import type { z } from 'zod';
import type { scenarioSchema } from '../../mod/schema/scenario';
import { contentWith } from '../../sim/testing/test-content';
import { seconds } from '../../sim/time';
import { createMatch, type Match } from '../match';
import { type ScenarioOptions, scenarioSetup } from '../scenario/setup';
import { Landscape, quickJs } from './test-match';

export type ScenarioData = Partial<z.input<typeof scenarioSchema>>;

/** The scenario `trial`, on a meadow with starts at [12, 14] and [38, 14]. Its script, if any, is `trial.ts`. */
export function trialFiles(
  data: ScenarioData,
  files: Record<string, string> = {},
): Record<string, string | object> {
  const script = 'trial.ts' in files ? 'trial.ts' : undefined;
  const trial = { name: 'Trial', map: 'trial.map.json', script, players: [{ tribe: 'valefolk' }], ...data };
  return { 'data/trial.json': { scenarios: { trial } }, ...files };
}

export const trialLand = (content = contentWith({})): Landscape =>
  new Landscape(content, [52, 30]).start([12, 14]).start([38, 14]);

export async function playTrial(
  data: ScenarioData,
  { files, until = 5, ...options }: ScenarioOptions & { files?: Record<string, string>; until?: number } = {},
): Promise<Match> {
  const content = contentWith(trialFiles(data, files));
  const match = await createMatch(
    content,
    scenarioSetup(content, 'trial', trialLand(content).map, options),
    quickJs,
  );
  match.runUntil(seconds(until));
  return match;
}

/** What has been said so far. */
export const said = (match: Match): string[] =>
  (match.scenarioView()?.cues ?? []).flatMap((cue) => (cue.kind === 'message' ? [cue.text] : []));
