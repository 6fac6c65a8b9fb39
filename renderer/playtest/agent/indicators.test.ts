import { expect, test } from 'vitest';
import { latticeOf } from '../../../engine/map/lattice';
import { indicatorsOf } from './indicators';

const lattice = latticeOf({ width: 16, height: 16, wrapX: false, wrapY: false });

test('indicators are put in words, and a node on the map becomes a place', () => {
  const indicators = {
    chosenSite: { node: 35 },
    offMap: { node: 256 },
    hasFront: true,
    needs: [1, 2],
    none: [],
  };
  expect(Object.fromEntries(indicatorsOf(lattice, indicators))).toEqual({
    'chosen site': 'at 3, 2',
    'off map': '{"node":256}',
    'has front': 'yes',
    needs: '2',
  });
});
