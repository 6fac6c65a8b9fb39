import { describe, expect, test } from 'vitest';
import { writeNativeMap } from '../../formats/native/write-native';
import { heightMapFile } from '../../formats/testing/invented-files';
import { widelandsFolder } from '../../formats/testing/small-files';
import { readShippedMods } from '../../host/shipped-mods';
import { createMap } from '../../map/map-data';
import type { ModFiles } from '../../mod/content';
import { MAX_PROBLEMS } from '../../mod/lint/problem-list';
import { readManifest } from '../../mod/mod-order';
import { modOf } from '../../mod/testing/mod-of';
import { lintAll } from './lint-all';

const core = (await readShippedMods()).filter((mod) => ['base', 'valefolk'].includes(readManifest(mod).id));
const modWith = (files: Record<string, string | object>, id = 'm') =>
  modOf(id, files, { base: '*', valefolk: '*' });
const lint = (...mods: ModFiles[]) =>
  lintAll([...core, ...mods]).problems.map(
    ({ severity, file, line, message, suggestion }) =>
      `${severity} ${file}:${line} ${message} | ${suggestion}`,
  );
const lintFiles = (files: Record<string, string | object>) => lint(modWith(files));
const like = (...patterns: (string | RegExp)[]) => patterns.map((pattern) => expect.stringMatching(pattern));

describe('loading', () => {
  test('every fault is reported on its own line, and none that only follows from another', () => {
    const problems = lintFiles({
      'data/a.json': `{
        "wares": { "salt": {
          "name": 7,
          "colour": "#808080" } },
        "buildings": {
          "hut": { "name": "Hut", "size": "small", "cost": { "salt": 1,
            "bords": 1 },
            "crew": ["baker"],
            "recipes": [{ "time": 1, "inputs": {
              "fish|meet": 1, "pepper": 1 } }] },
          "twin": { "like": "hut" },
          "shed": { "name": "Shed", "size": "smal", "recipes": [{ "steps": [
            { "wiat": 3 }] }] } },
        "biuldings": {} }`,
      'data/b.json': '{ "wares": {\n"pepper": { "name": "Pepper" "color": "#000000" } } }',
      'rules/economy.csv': 'name,value\nBUILD_SECOND,4\nTOOLS_KEPT,many\nSETTLER_STOCK,-1\n',
    });
    expect(problems).toEqual(
      like(
        /^error m\/data\/a.json:3 wares.salt.name.*Write a text/,
        /a.json:4 wares.salt.colour: unknown field \| Did you mean "color"/,
        /a.json:7 hut: there is no ware or worker "bords" \| Did you mean "boards"/,
        /a.json:8 .*"baker" \| Did you mean "vale_baker"/,
        /a.json:10 .*"meet" \| Did you mean "meat"/,
        /a.json:12 buildings.shed.size.*Did you mean "small"/,
        /a.json:13 .*steps.0.wiat: unknown field \| Did you mean "wait"/,
        /a.json:14 unknown section "biuldings" \| Did you mean "buildings"/,
        /b.json:2 not valid JSON: comma expected/,
        /economy.csv:2 .*no row BUILD_SECOND \| Did you mean "BUILD_SECONDS"/,
        /economy.csv:3 .*"many" is not a number \| Write one such as/,
        /economy.csv:4 SETTLER_STOCK is -1, below its minimum/,
      ),
    );
  });

  test('a clash names both mods and the ware, in either order', () => {
    const salt = { 'data/a.json': { wares: { salt: { name: 'Salt', color: '#808080' } } } };
    const [red, blue] = [modWith(salt, 'red'), modWith(salt, 'blue')];
    expect(lint(red, blue)[0]).toMatch(
      /^error blue\/data\/a.json:3 wares.salt .* "red" and "blue" .* red\/data\/a.json:3/,
    );
    expect(lint(blue, red)[0]).toMatch(/^error red\/data\/a.json:3 wares.salt .* "blue" and "red"/);
  });

  test('a missing dependency is one problem, and so is one that is used without being declared', () => {
    const files = { 'data/a.json': { workers: { monk: { name: 'Monk', cost: { vale_settler: 1 } } } } };
    expect(lint(modOf('m', files, { base: '*' }))).toEqual(
      like(/a.json:6 the mod needs "valefolk".*Add "valefolk": "\^/),
    );
    const orphan = modOf(
      'm',
      { 'data/a.json': { workers: { monk: { name: 'Monk', cost: { novice: 1 } } } } },
      { base: '*', abbey: '*' },
    );
    expect(lint(orphan)).toEqual(like(/m\/mod.json:8 needs the mod "abbey"/));
  });

  test('each flaw of a manifest is reported', () => {
    const manifest = { format: 1, id: 'M', nmae: 'M', version: 'one' };
    expect(lintFiles({ 'mod.json': manifest })).toEqual(
      like(/:3 id:/, /:4 nmae.*Did you mean "name"/, /:5 version/),
    );
  });

  test('a scenario is not started from rules that are at fault', () => {
    const scenarios = {
      duel: { name: 'Duel', map: 'maps/twin-rivers.map.json', players: [{ tribe: 'valefolk' }] },
    };
    const files = { 'data/a.json': { tribes: { valefolk: { headquarters: 'palace' } }, scenarios } };
    expect(lintFiles(files)).toEqual(like(/a.json:4 valefolk: there is no building "palace"/));
  });

  test('a flood of problems is cut off', () => {
    const wares = Object.fromEntries(Array.from({ length: 3000 }, (_, at) => [`w${at}`, {}]));
    const problems = lintFiles({ 'data/a.json': { wares } });
    expect([problems.length, problems.at(-1)]).toEqual([
      MAX_PROBLEMS + 1,
      expect.stringContaining('more than'),
    ]);
  });
});

test('files that are missing, wrongly cased, passed over or unreadable', () => {
  expect(
    lintFiles({
      'assets/Bell.ogg': '',
      'data/a.json': {
        sounds: { bell: { file: 'assets/bell.ogg' } },
        climates: { temperate: { fish: 'fihs' } },
      },
      'ai/Roles.ts': '',
      'ai/a.ts': `import { table } from 'waystead';\nimport './Wishes';\nexport * from 'node:fs';\nlet count = table('ai/expnad');\nconst seen = new Set();`,
      'ai/b.ts': 'const a = 1;\nconst = 2;',
      'ai/characters/raider/stance.csv': 'name,attack\nALWAYZ,1',
      'maps/a.map.json': '{\n"format": 1,\n"width": 3 }',
      'wares.json': { wares: {} },
    }),
  ).toEqual(
    like(
      /a.ts:2 there is no script "\.\/Wishes" \| Did you mean "\.\/wishes"\? Letter case/,
      /a.ts:3 there is no script "node:fs"/,
      /a.ts:4 a top-level "let" would not be saved \| Use const/,
      /a.ts:4 there is no table "ai\/expnad.csv" \| Did you mean "ai\/expand"/,
      /a.ts:5 a top-level Set/,
      /b.ts:2 Unexpected token/,
      /stance.csv:2 ai\/stance.csv has no row ALWAYZ \| Did you mean "ALWAYS"/,
      /Roles.ts:1 this does not override "ai\/roles.ts"/,
      /a.json:4 bell: there is no file .* Did you mean "assets\/Bell.ogg"\? Letter case/,
      /a.json:9 temperate: "fihs" is not among the resources \| Did you mean "fish"/,
      /a.map.json:3 the map does not load: width/,
      /^warning m\/wares.json:1 this looks like a data file/,
    ),
  );
});

test('a Widelands map that is a folder is read as one map, and its pictures are no height maps', () => {
  const lintFolder = (entries: Record<string, Uint8Array>) => {
    const mod = modWith({});
    for (const [path, bytes] of Object.entries(entries)) mod.files[`maps/isle.wmf/${path}`] = bytes;
    return lint(mod);
  };
  const portrait = heightMapFile(() => 0, { width: 4, height: 4 });
  expect(lintFolder(widelandsFolder({ 'pics/chief.png': portrait }))).toEqual([]);
  expect(lintFolder(widelandsFolder({ 'binary/heights': Uint8Array.of(1) }))).toEqual(
    like(/^error m\/maps\/isle.wmf.* the map does not load/),
  );
});

test('a start in the water is a warning', () => {
  const content = lintAll(core).content!;
  const lintOn = (ground: string) => {
    const terrain = content.terrains.findIndex(({ id }) => id === ground);
    const map = createMap({ width: 16, height: 16, wrapX: false, wrapY: false }, terrain);
    map.starts = [8 * 16 + 8];
    return lintFiles({ 'maps/a.map.json': writeNativeMap(map, content) });
  };
  expect(lintOn('meadow')).toEqual([]);
  expect(lintOn('water')).toEqual(like(/^warning m\/maps\/a.map.json.* player 1's start carries no/));
});

describe('the economy', () => {
  const patched = (sections: object) => lintFiles({ 'data/a.json': sections });
  const stock = (changes: object) => patched({ tribes: { valefolk: { stock: changes } } });
  const ware = { name: 'Ware', color: '#808080' };

  test('wares that nothing makes or uses, a tool without a source, and a building that no tribe lists', () => {
    expect(
      patched({
        wares: { salt: ware, bran: ware, relic: ware, peel: ware },
        workers: { vale_baker: { cost: { peel: 1 } } },
        buildings: {
          vale_mill: {
            recipes: [{ inputs: { grain: 1, salt: 1 }, time: 9, outputs: { flour: 1, bran: 1 } }],
          },
          shrine: { name: 'Shrine', size: 'small' },
        },
      }),
    ).toEqual(
      like(
        /^error m\/data\/a.json:23 vale_baker: this worker needs the tool "peel", which nothing of "valefolk" makes \|/,
        /^error m\/data\/a.json:33 vale_mill: it needs "salt", which nothing of "valefolk" makes/,
        /^warning .*:11 relic: no tribe makes or uses/,
        /^warning .*:38 vale_mill: it makes "bran", which nothing of "valefolk" uses/,
        /^warning .* shrine: no tribe can build this/,
      ),
    );
  });

  test('what only the stock holds runs out', () => {
    const sections = {
      wares: { salt: ware },
      buildings: { vale_mill: { cost: { salt: 1 } } },
      tribes: { valefolk: { stock: { salt: 5 } } },
    };
    expect(patched(sections)).toEqual(like(/^warning .*"salt", which runs out/));
  });

  test('too little of what its own makers cost', () => {
    expect(stock({ boards: 1 })).toEqual(
      like(/a.json:4 valefolk: the economy cannot start.*"boards".* stock has 1 \| Put at least 2 "boards"/),
    );
    expect(stock({ boards: 2 })).toEqual([]);
  });

  test('a loop through a tool is open while any way into it is left', () => {
    expect(stock({ pickaxe: false })).toEqual([]);
    expect(stock({ pickaxe: false, iron: false, steel: 1 })).toEqual([]);
    expect(stock({ pickaxe: false, iron: false, vale_miner: 1 })).toEqual([]);
    expect(stock({ pickaxe: false, iron: false })).toEqual(
      like(/cannot start.*"vale_iron_mine".*"vale_miner".*"pickaxe"/),
    );
  });

  test('separate loops are reported apart', () => {
    expect(stock({ hammer: false, boards: false })).toHaveLength(2);
  });
});
