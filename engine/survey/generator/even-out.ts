import type { MapEditor } from '../../map/edit/map-editor';
import { applyFix } from '../analysis/apply-fix';
import { compareStarts } from '../analysis/scores';
import { planSupply } from '../analysis/supply';
import { surveyOf } from '../analysis/survey';
import type { Profile, SurveyContent } from '../content';

const ROUNDS = 7;
/** It aims well inside the profile's tolerance. */
const AIM = 0.6;
/** In each round a start that is behind gets up to this much more, or what the richest has if that is less. */
const MOST_GAIN = 0.5;
/** One that lacks room or distance is given more than the richest has. */
const LEAST_GAIN = 0.12;
/** In multiples of a measure's `half`. More would add little to the score, and objects take up room. */
const PLENTY = { objects: 2.5, deposits: 5 };

/** Measures the starts, and gives wood, stone and deposits to those that are behind or short. */
export function evenOut(editor: MapEditor, content: SurveyContent, profile: Profile): void {
  for (let round = 0; round < ROUNDS; round++) {
    const survey = surveyOf(editor.map, content, profile, editor.ground);
    const { starts, reaches } = compareStarts(survey);
    const enough = Math.max(...starts.map(({ score }) => score)) * (1 - (AIM * profile.tolerance) / 100);
    const fixes = Object.entries(profile.measures).flatMap(([id, rule]) => {
      const amounts = starts.map(({ parts }) => parts[id] ?? 0);
      const richest = Math.max(...amounts);
      return amounts.flatMap((amount, at) => {
        const base = amount + rule.half;
        const toCatchUp = Math.min(
          base * MOST_GAIN,
          Math.max(richest - amount, round > 1 ? base * LEAST_GAIN : 0),
        );
        const plenty = rule.remedy === undefined ? PLENTY.deposits : PLENTY.objects;
        const isBehind = starts[at].score < enough && amount < plenty * rule.half;
        const wanted = Math.max(2 * rule.least - amount, isBehind ? toCatchUp : 0);
        return wanted > 0 ? (planSupply(survey, reaches[at], rule, wanted) ?? []) : [];
      });
    });
    if (fixes.length === 0) return;
    for (const fix of fixes) applyFix(editor, fix);
  }
}
