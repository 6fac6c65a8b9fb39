import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../engine/host/testing/test-host';
import { commandIn, pathIn } from './launch-arguments';
import { isTrustedSender, mayLoad, mayUse, PAGE_URL, pageFileOf } from './page-rules';
import { fitToScreens, readPlace, writePlace } from './window-place';

test('the page’s protocol names only files in the page’s folder', () => {
  expect(pageFileOf('page', 'waystead://app/assets/ts.worker-_a1.js?v#x')).toBe(
    join('page', 'assets', 'ts.worker-_a1.js'),
  );
  for (const rest of ['/../a', '/%2e%2e/a', '/a/..%2f..%2fa', '/a\\..\\..\\a', '//a', '/C:/a', '/', 'le/a'])
    expect(pageFileOf('page', `waystead://app${rest}`), rest).toBeUndefined();
  expect(pageFileOf('page', 'waystead://web/index.html')).toBeUndefined();
});

test('only the page’s own addresses load', () => {
  expect([PAGE_URL, 'blob:waystead://app/1', 'data:image/png,'].filter(mayLoad)).toHaveLength(3);
  const foreign = ['https://a.invalid/', 'ws://a.invalid/', 'file:///a', 'waystead://app.invalid/a'];
  expect([...foreign, 'devtools://devtools/remote/a.js'].filter(mayLoad)).toEqual([]);
});

test('only the page’s top frame is listened to, and it is granted only the clipboard', () => {
  expect(isTrustedSender({ url: `${PAGE_URL}#part`, parent: null })).toBe(true);
  const others = [null, { url: PAGE_URL, parent: {} }, { url: 'blob:waystead://app/1', parent: null }];
  expect(others.filter(isTrustedSender)).toEqual([]);

  expect(mayUse('clipboard-read', { requestingUrl: PAGE_URL })).toBe(true);
  expect(mayUse('clipboard-read', { requestingUrl: 'https://a.invalid/' })).toBe(false);
  for (const permission of ['media', 'openExternal', 'notifications', 'geolocation', 'hid'])
    expect(mayUse(permission, { requestingUrl: PAGE_URL })).toBe(false);
});

test('a launch names a path, plainly or as a URL, or else a command', () => {
  const map = resolve('my map.swd');
  expect(pathIn(['electron', '--switch', 'dist', 'my map.swd'], false)).toBe(map);
  expect(pathIn(['waystead', pathToFileURL(map).href], true)).toBe(map);
  expect(pathIn(['electron', 'dist'], false)).toBeUndefined();
  expect(commandIn(['waystead', '--switch', '--cli', '--', 'play', '--json'])).toEqual(['play', '--json']);
  expect(commandIn(['waystead', '--cli'])).toBeUndefined();
});

test('a window comes back where it was, on a screen that exists', () => {
  const laptop = { x: 0, y: 30, width: 1280, height: 690 };
  const left = { x: -2560, y: 0, width: 2560, height: 1440 };
  const last = { x: -2000, y: 100, width: 1000, height: 1200 };
  expect(fitToScreens(last, [laptop, left])).toEqual(last);
  expect(fitToScreens(last, [laptop])).toEqual({ x: 140, y: 30, width: 1000, height: 690 });
  expect(fitToScreens({ ...last, x: 1270, height: 600 }, [laptop, left])).toMatchObject({ x: 280, y: 100 });
  expect(fitToScreens(undefined, [laptop, left])).toEqual(laptop);
});

test('a stored place is read, and a damaged or newer one is passed over', async () => {
  const sample = '{"format":1,"bounds":{"x":-8,"y":20,"width":1000,"height":700},"maximized":true}';
  const bad = {
    newer: sample.replace(':1,', ':2,'),
    torn: sample.slice(0, 30),
    odd: sample.replace('20', '""'),
  };
  const folder = await temporaryFolder({ sample, ...bad });
  expect(readPlace(join(folder, 'sample'))).toEqual({
    bounds: { x: -8, y: 20, width: 1000, height: 700 },
    maximized: true,
  });
  for (const name of [...Object.keys(bad), 'gone']) expect(readPlace(join(folder, name))).toBeUndefined();
});

test('a place that cannot be written leaves the last one', async () => {
  const file = join(await temporaryFolder({}), 'window.json');
  const place = { bounds: { x: 1, y: 2, width: 1000, height: 700 }, maximized: false };
  writePlace(file, place);
  mkdirSync(`${file}.tmp`);
  expect(() => writePlace(file, { ...place, maximized: true })).toThrow();
  expect(readPlace(file)).toEqual(place);
});
