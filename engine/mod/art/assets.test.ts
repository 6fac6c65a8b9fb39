import { expect, test } from 'vitest';
import { heightMapFile } from '../../formats/testing/invented-files';
import { choicesFor } from '../hints/referents';
import { loadContent } from '../load-content';
import { modOf } from '../testing/mod-of';
import { ASSET_ENDINGS } from './asset-kinds';
import { checkIcon } from './check-art';

test('editors complete every kind of sound that can be imported', () => {
  const sounds = ASSET_ENDINGS.audio.map((ending) => `assets/bell${ending.toUpperCase()}`).sort();
  const files = Object.fromEntries([...sounds, 'assets/bell.png'].map((path) => [path, '']));
  const choices = choicesFor(loadContent([modOf('bells', files)]), 'audio');
  expect(choices.map(({ id }) => id)).toEqual(sounds);
});

test('an icon is measured by its header, and by no other chunk in its place', () => {
  const icon = (width: number) => heightMapFile(() => 0, { width, height: 1 });
  expect(() => checkIcon('a.png', icon(1024))).not.toThrow();
  expect(() => checkIcon('a.png', icon(1025))).toThrow('is 1025×1');
  const disguised = icon(16);
  disguised.set(new TextEncoder().encode('tEXt'), 12);
  expect(() => checkIcon('a.png', disguised)).toThrow('is not a PNG');
});
