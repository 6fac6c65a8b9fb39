import { expect, test } from 'vitest';
import { createMap } from '../../map/map-data';
import { content, indexOf } from '../testing/generated';
import { analyze } from './analyze';
import { groupProblems } from './problem-groups';

const [profile] = content.profiles;

function coalGroups(players: number) {
  const map = createMap(
    { width: 160, height: 40, wrapX: false, wrapY: false },
    indexOf('terrains', 'meadow'),
  );
  map.starts = Array.from({ length: players }, (_, at) => 20 * 160 + 20 + 40 * at);
  const { problems } = analyze(map, content, profile);
  const groups = groupProblems(problems, profile);
  expect(new Set(groups.flatMap((group) => group.problems))).toEqual(new Set(problems));
  return groups.filter(({ message }) => message.includes('coal'));
}

test('a shortage of many starts is one line, which keeps each start', () => {
  expect(coalGroups(4)).toMatchObject([
    {
      message: expect.stringMatching(/^4 players have too little coal in reach/),
      problems: [1, 2, 3, 4].map((slot) => ({ slot, node: expect.any(Number) })),
    },
  ]);
  expect(coalGroups(2)).toHaveLength(2);
});
