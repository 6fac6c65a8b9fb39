import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readShippedMods } from '../../host/shipped-mods';
import { InputError } from '../../map/input-error';
import { loadContent } from '../../mod/load-content';
import type { GameState } from '../../sim/state';
import { testMod } from '../../sim/testing/test-content';
import { createMatch } from '../match';
import { decodeState, encodeState } from '../state-codec';
import { Landscape, matchOn, quickJs } from '../testing/test-match';
import { checkReplayable, readSave, writeSave } from './save-file';

const FILE = 'a.wssave';
const mod = testMod({ 'rules/transport.csv': 'name,value\nFLAG_CAPACITY,3', 'notes.txt': 'private' });
const mods = [...(await readShippedMods()), mod];
const content = loadContent(mods);
const land = new Landscape(content).richStart([24, 24]);
const match = await matchOn(land, [{ ai: null }], { mapFile: '/secret/isle.map.json' });
match.runUntil(100);
match.command(0, { type: 'setSoldierShare', percent: 10 });
const write = () => writeSave(FILE, { mods, content, setup: match.setup }, match.moment());
const bytes = write();
const entries = unzipSync(bytes);

const withText = (path: string, text: string) => zipSync({ ...entries, [path]: strToU8(text) }, { level: 0 });
const withManifest = (changes: object) =>
  withText('save.json', JSON.stringify({ ...JSON.parse(strFromU8(entries['save.json'])), ...changes }));
const logOf = (...inputs: object[]) =>
  withText('log.jsonl', inputs.map((input) => JSON.stringify({ kind: 'disable', ...input })).join('\r\n'));

test('a save gives back its setup, moment and mods', () => {
  const saved = readSave(FILE, bytes);
  expect(saved.setup).toEqual({ ...match.setup, mapFile: 'isle.map.json' });
  expect([saved.moment.time, saved.moment.inputs]).toEqual([100, match.inputs]);
  expect(saved.content.tables['rules/transport'].FLAG_CAPACITY).toMatchObject({
    cells: { value: 3 },
    place: { file: 'a.wssave/mods/test/rules/transport.csv' },
  });
});

test('a save is reproducible, and holds only what the game needs', () => {
  expect(Buffer.compare(write(), bytes)).toBe(0);
  expect(Object.keys(entries).filter((path) => /notes|\/maps\//.test(path))).toEqual([]);
});

test.each([
  ['the file is empty', new Uint8Array()],
  ['not a Waystead save: it is no zip', strToU8('{}')],
  ['not a Waystead save: it has no save.json', zipSync({ 'a.txt': strToU8('a') })],
  ['the zip is cut off', bytes.subarray(0, bytes.length - 100)],
  ['save.json is not JSON', withText('save.json', '{')],
  [
    'save format 2, written by Waystead 9.0.0, needs a newer',
    withText('save.json', '{"format":2,"waystead":"9.0.0"}'),
  ],
  ['script API 2, written by', withManifest({ scriptApi: 2 })],
  ['save.json: time', withManifest({ time: -1 })],
  ['mods/gone: not a mod', withManifest({ mods: ['gone'] })],
  ['state.cbor does not match the hash', withText('state.cbor', 'x')],
  ['missing, added or renamed', withText('mods/test/more.csv', '')],
  ['start.map.json', withText('start.map.json', '[]')],
  ['entry 2 of log.jsonl is out of order', logOf({ time: 5, player: 0 }, { time: 4, player: 0 })],
  ['entry 1 of log.jsonl is out of order', logOf({ time: 101, player: 0 })],
  ['a player who is not in the game', logOf({ time: 5, player: 1 })],
  ['the limit is 16 MB', withText('log.jsonl', ' '.repeat(17 * 2 ** 20))],
])('a bad save is refused: %s', (cause, bad) => {
  const read = () => readSave(FILE, bad);
  expect(read).toThrow(InputError);
  expect(read).toThrow(new RegExp(`^a\\.wssave.*${cause}`));
});

test('a changed byte is either reported or harmless', () => {
  const property = fc.property(fc.noBias(fc.nat(bytes.length - 1)), (at) => {
    try {
      const saved = readSave(FILE, bytes.with(at, bytes[at] ^ 0x10));
      expect(Buffer.compare(writeSave(FILE, saved, saved.moment), bytes)).toBe(0);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('under other rules a save opens, and only its replay is refused', () => {
  const saved = readSave(FILE, withManifest({ rules: 7 }));
  expect(() => checkReplayable(FILE, saved)).toThrow(/needs rules version 7.*played on, but not replayed/);
  expect(readSave(FILE, writeSave(FILE, saved, saved.moment)).rules).toBe(7);
});

test.each<[string, (state: GameState) => unknown]>([
  ['the map’s size', (state) => (state.width = 1e6)],
  ['an object', (state) => (state.objects[0] = 30_000)],
  ['the players', (state) => state.players.pop()],
  ['a building', (state) => (state.buildings.items[0]!.type = 9999)],
])('a state that does not fit is refused: %s', (what, spoil) => {
  const moment = match.moment();
  const state = decodeState(moment.snapshot);
  spoil(state);
  const from = { ...moment, snapshot: encodeState(state) };
  expect(() => createMatch(content, match.setup, quickJs, { from, upcoming: [] })).toThrow(what);
});
