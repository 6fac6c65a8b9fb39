import { positionOf } from '../formats/positions';
import { InputError } from '../map/input-error';
import { analyze, profileFor } from '../survey/analysis/analyze';
import { groupProblems, type ProblemGroup } from '../survey/analysis/problem-groups';
import type { Problem } from '../survey/analysis/report';
import { type MapOptions, openMap } from './open-map';
import { printResult, table } from './output';

export async function analyzeMap(path: string, options: MapOptions & { profile?: string }): Promise<void> {
  const { map, content } = await openMap(path, options);
  const asked = options.profile?.toLowerCase() ?? profileFor(map, content).id;
  const profile = content.profiles.find(({ id }) => id === asked);
  if (!profile) {
    const known = content.profiles.map(({ id }) => id).join(', ');
    throw new InputError(path, `there is no profile "${asked}" to analyze it with; use ${known}`);
  }
  const analysis = analyze(map, content, profile);
  const problems = analysis.problems.map(({ node, fix, ...problem }) => ({
    ...problem,
    position: node === undefined ? null : positionOf(map, node),
    fix: fix?.label ?? null,
  }));
  const at = ({ node }: Problem): string =>
    node === undefined ? '' : ` at ${positionOf(map, node).join(', ')}`;
  const linesOf = ({ message, problems: alike }: ProblemGroup): string[] =>
    alike.length === 1
      ? [`${alike[0].severity}${at(alike[0])}: ${message}`]
      : [
          `${alike[0].severity}: ${message}`,
          `  Players ${alike.map((one) => `${one.slot}${at(one)}`).join('; ')}`,
        ];
  const { starts, verdict } = analysis;
  printResult(options, { ...analysis, problems }, () => [
    verdict,
    '',
    ...table([
      ['Player', ...starts.map(({ slot }) => slot)],
      ['Score', ...starts.map(({ score }) => score.toFixed(1))],
      ['Rank', ...starts.map(({ rank }) => rank)],
      ...Object.entries(profile.measures).map(([id, { name }]) => [
        name,
        ...starts.map(({ parts }) => parts[id] ?? '-'),
      ]),
    ]),
    '',
    ...groupProblems(analysis.problems, profile).flatMap(linesOf),
    ...(problems.length === 0 ? [`No problems for ${profile.name}.`] : []),
  ]);
}
