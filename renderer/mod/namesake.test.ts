import { expect, test } from 'vitest';
import { namesakeIn } from './namesake';

test('the file of a save or a Lab game leads to that of the same mod', () => {
  const files = ['base', 'my-base'].map((modId) => ({ modId, path: 'ai/expand.csv' }));
  const copies = ['a.wssave/mods/base', 'base', 'my-base', 'gone'].map((root) => `${root}/ai/expand.csv`);
  expect(copies.map((copy) => namesakeIn(files, copy)?.modId)).toEqual([
    'base',
    'base',
    'my-base',
    undefined,
  ]);
});
