import { expect, test } from 'vitest';
import { contentWith, shippedContent } from '../../sim/testing/test-content';
import { CUES } from '../schema/sound';

test('every cue has a sound, and so has every building that produces', () => {
  const { sounds, buildings } = shippedContent;
  expect(CUES.filter((cue) => !sounds.some(({ on }) => on === cue))).toEqual([]);
  expect(buildings.filter(({ crew, sound }) => crew.length > 0 && !sound).map(({ id }) => id)).toEqual([]);
});

test.each([
  [{ buildings: { vale_mill: { sound: 'creak' } } }, 'vale_mill: there is no sound "creak"'],
  [{ sounds: { bell: { file: 'assets/bell.ogg' } } }, 'bell: there is no file "assets/bell.ogg"'],
  [{ sounds: { bell: {} } }, 'a sound needs "tones" or a "file"'],
])('a missing sound is named', (data, message) => {
  expect(() => contentWith({ 'data/sounds.json': data })).toThrow(message);
});
