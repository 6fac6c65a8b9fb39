import { expect, test } from 'vitest';
import { alignCurves } from './align-curves';

test('curves of other lengths and strides share one axis', () => {
  const long = { times: [0, 2, 4], values: [1, 5, 9] };
  const short = { times: [1, 2, 3], values: [2, 3, 4] };
  expect(alignCurves([long, short])).toEqual({
    times: [0, 1, 2, 3, 4],
    lines: [
      [1, 1, 5, 5, 9],
      [null, 2, 3, 4, null],
    ],
  });
});
