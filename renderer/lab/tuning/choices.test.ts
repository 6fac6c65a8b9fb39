import { expect, test } from 'vitest';
import { tunableCells } from '../../../engine/lab/tuning/cells';
import { shippedContent } from '../../../engine/sim/testing/test-content';
import { type Choices, choicesIn } from './choices';

test('the tuner keeps only the choices that the open mod has', () => {
  const [cell] = tunableCells(shippedContent, 'ai/expand');
  const kept: Choices = { cells: [cell], ai: 'default', tribes: ['highhold', 'valefolk'] };
  expect(choicesIn(shippedContent, kept)).toEqual(kept);

  const cells = [{ ...cell, table: 'ai/gone' }, cell, { ...cell, row: 'GONE' }];
  const left = choicesIn(shippedContent, { cells, ai: 'gone', tribes: ['gone', 'valefolk'] });
  expect(left).toEqual({
    cells: [cell],
    ai: '',
    tribes: [expect.stringMatching(/highhold|wildwood/), 'valefolk'],
  });
});
