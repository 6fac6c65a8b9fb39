import { expect, test } from 'vitest';
import { acceleratorOf, matchesShortcut, shortcutOf } from './shortcut';

// Mod is Ctrl or Command, by platform.
const MOD = { ctrlKey: true, metaKey: true };
const press = (key, held = {}) => ({
  key,
  ctrlKey: false,
  metaKey: false,
  shiftKey: false,
  altKey: false,
  ...held,
});

test.each([
  ['Mod+S', press('s', MOD), true],
  ['Mod+S', press('S', MOD), true],
  ['Mod+S', press('S', { ...MOD, shiftKey: true }), false],
  ['Mod+S', press('s'), false],
  ['F5', press('F5', { shiftKey: true }), false],
  ['Shift+F5', press('F5', { shiftKey: true }), true],
  ['Space', press(' '), true],
  ['1', press('1', { shiftKey: true }), true],
  ['1', press('1', MOD), false],
  ['[', press('[', { ctrlKey: true, altKey: true }), true],
  ['Plus', press('+', { shiftKey: true }), true],
])('%s against %o is %s', (shortcut, keys, expected) => {
  expect(matchesShortcut(shortcut, keys)).toBe(expected);
});

test.each([
  [press('s', { ...MOD, shiftKey: true }), 'Mod+Shift+S', 'CmdOrCtrl+Shift+S'],
  [press('?', { shiftKey: true }), '?', '?'],
  [press(' ', { shiftKey: true }), 'Shift+Space', 'Shift+Space'],
  [press('+', MOD), 'Mod+Plus', 'CmdOrCtrl+Plus'],
  [press('ArrowUp', { altKey: true }), 'Alt+ArrowUp', 'Alt+Up'],
  [press('ö', MOD), 'Mod+ö', undefined],
])('%o is recorded as %s, which it then matches', (keys, shortcut, accelerator) => {
  expect(shortcutOf(keys)).toBe(shortcut);
  expect(matchesShortcut(shortcut, keys)).toBe(true);
  expect(acceleratorOf(shortcut)).toBe(accelerator);
});
