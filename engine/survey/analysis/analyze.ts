import type { Ground } from '../../map/build-space';
import type { MapData } from '../../map/map-data';
import type { Profile, SurveyContent } from '../content';
import { cutOffProblems, harbourProblems, strayOreProblems } from './map-problems';
import type { Analysis } from './report';
import { compareStarts } from './scores';
import { startProblems } from './start-problems';
import { surveyOf } from './survey';
import { Waterways } from './waterways';

/** Compares a map's starts and lists its faults, errors first. */
export function analyze(map: MapData, content: SurveyContent, profile: Profile, ground?: Ground): Analysis {
  const survey = surveyOf(map, content, profile, ground);
  const standings = compareStarts(survey);
  const waterways = new Waterways(survey);
  const problems = [
    ...startProblems(survey, standings),
    ...cutOffProblems(survey, waterways),
    ...harbourProblems(survey, waterways),
    ...strayOreProblems(survey),
  ].sort((one, other) => Number(other.severity === 'error') - Number(one.severity === 'error'));
  const { balanced, spread, verdict, starts } = standings;
  const analysis = { profile: profile.id, balanced, spread, verdict, starts, problems };
  const error = problems.find(({ severity }) => severity === 'error');
  // Scores measure the land around a start, and can be level although a player cannot begin there.
  if (!balanced || !error) return analysis;
  return { ...analysis, balanced: false, verdict: `Unbalanced for ${profile.name}. ${error.message}` };
}

/** That of the game which the map came from, or else the first. */
export function profileFor({ origin }: MapData, { profiles }: SurveyContent): Profile {
  return profiles.find(({ id }) => id === origin?.format) ?? profiles[0];
}
