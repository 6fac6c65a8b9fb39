import { expect, test } from 'vitest';
import { isOverride } from './is-override';

test.each([
  ['ai/expand.ts', '', true],
  ['ai/expand.csv', '', true],
  ['README.md', '', false],
  ['lang/de.csv', '', false],
  ['data/wares.json', '{ "wares": { "wood": {} } }', true],
  ['data/wares.json', '{ "wares": { "salt": {} } }', false],
])('whether %s %s overrides its namesake', (path, text, expected) => {
  const file = { modId: 'mine', readOnly: false, path, text };
  expect(isOverride(file, { ...file, text: '{ "wares": { "wood": {} } }' })).toBe(expected);
});
