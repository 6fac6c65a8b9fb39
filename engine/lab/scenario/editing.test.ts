import { describe, expect, test } from 'vitest';
import { writeNativeMap } from '../../formats/native/write-native';
import { compileRules } from '../../mod/compile/compile-rules';
import { editJson } from '../../mod/edit-json';
import { scenarioOf } from '../../mod/scenario/find';
import { addRows, parseTranslation } from '../../mod/scenario/translation-file';
import { contentWith, shippedContent, shippedMods, testMod } from '../../sim/testing/test-content';
import { lintAll } from '../lint/lint-all';
import { playTrial, said, type ScenarioData, trialFiles, trialLand } from '../testing/test-scenario';
import { changeTribe } from './change-tribe';

const bytesOf = (text: string) => new TextEncoder().encode(text);

test.each(['highhold', 'wildwood'])(
  'a change of tribe to %s converts or lists what the player has, and the scenario starts',
  async (tribe) => {
    const data: ScenarioData = {
      players: [
        { tribe: 'valefolk', stock: { vale_guard: 3, boards: 1 }, forbidden: ['vale_mill', 'vale_wall'] },
        { tribe: 'valefolk' },
      ],
      buildings: [
        { building: 'vale_wall', at: [8, 10] },
        { building: 'vale_woodcutter_hut', at: [9, 17], connect: true },
        { building: 'vale_sawmill', at: [15, 18] },
        { building: 'vale_watchtower', at: [22, 14], rank: 'vale_captain' },
        { building: 'vale_woodcutter_hut', at: [41, 17], player: 2 },
      ],
      win: [{ type: 'buildings', building: 'vale_fisher_hut' }],
    };
    const content = contentWith(trialFiles(data));
    const { edits, listed } = changeTribe(compileRules(content), scenarioOf(content, 'trial'), 1, tribe);
    const changed = JSON.parse(
      edits.reduce(
        (text, { path, value }) => editJson('trial.json', text, path, value),
        JSON.stringify(data),
      ),
    );
    const placed = changed.buildings.map(({ building }: { building: string }) => building);
    if (tribe === 'highhold') {
      expect(placed).toEqual([
        'high_wall',
        'high_timber_yard',
        'high_sawmill',
        'high_bastion',
        'vale_woodcutter_hut',
      ]);
      expect(changed.players[0]).toEqual({
        tribe,
        stock: { high_man_at_arms: 3, boards: 1 },
        forbidden: ['high_mill', 'high_wall'],
      });
      expect([changed.win[0].building, listed]).toEqual(['high_fishery', []]);
    } else {
      expect(placed).toEqual(['wild_feller_hut', 'wild_watch_tree', 'vale_woodcutter_hut']);
      expect(listed.map(({ id }) => id)).toEqual(['vale_mill', 'vale_wall', 'vale_wall', 'vale_sawmill']);
    }
    expect((await playTrial(changed)).report()[0].tribe).toBe(tribe);
  },
);

describe('translations', () => {
  const data: ScenarioData = {
    variables: { n: 2 },
    messages: { hi: { text: 'Hello, {n}' }, bye: { text: 'Bye' } },
    triggers: {
      t: {
        when: { type: 'start' },
        then: [
          { type: 'say', message: 'hi' },
          { type: 'say', message: 'bye' },
        ],
      },
    },
  };
  const CLEAN =
    'key,source,text\ntrial.messages.hi.text,"Hello, {n}","Grüß dich, {n}"\ntrial.messages.bye.text,Bye,\n';

  test('change what is shown and not the game, and fall back on the source', async () => {
    const files = { 'lang/FR.csv': CLEAN };
    const [plain, other] = [
      await playTrial(data, { files }),
      await playTrial(data, { files, language: 'fr' }),
    ];
    expect([said(plain), said(other)]).toEqual([
      ['Hello, 2', 'Bye'],
      ['Grüß dich, 2', 'Bye'],
    ]);
    expect(other.hash()).toBe(plain.hash());
    await expect(playTrial(data, { language: 'xx' })).rejects.toThrow('no loaded mod has this translation');
  });

  test.each([
    `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
    'Meine Texte;;\n\nKey; Source ;TEXT;notes\n;;;\nTrial.messages.hi.text ;Hello, {n}; Grüß dich, {n};ok\n',
    'key\ttext\ntrial.messages.hi.text\tGrüß dich, {n}',
  ])('read and grow as a spreadsheet saves them: %#', (text) => {
    const grown = addRows('de.csv', [['new.name', '=1+1; "x"']], bytesOf(text));
    expect(grown.startsWith(text)).toBe(true);
    expect(grown).not.toMatch(/[,;\t"]=1/);
    expect(parseTranslation('de.csv', bytesOf(grown))).toMatchObject({
      'trial.messages.hi.text': { text: 'Grüß dich, {n}' },
      'new.name': { text: '', source: text.includes('\t') ? '' : '=1+1; "x"' },
    });
  });

  test('gain no rows if that would destroy the accents of a note', () => {
    const bytes = Buffer.from('key,source,text\n# Grüße\n', 'latin1');
    expect(() => addRows('de.csv', [['new.name', 'New']], bytes)).toThrow('de.csv:2: not UTF-8');
  });

  test.each([
    [Uint8Array.from(CLEAN, (letter) => letter.charCodeAt(0)), 'de.csv:2: this is not UTF-8'],
    [bytesOf('key,source,text\na.name,Hello,Hallo, du'), 'de.csv:2: "du" has no column'],
    [bytesOf('name,value\nA,1'), 'first column is "key"'],
  ])('name the cause when they cannot be read: %#', (bytes, message) => {
    expect(() => parseTranslation('de.csv', bytes)).toThrow(message);
  });
});

test('lint finds each fault of a scenario on its line', () => {
  const scenarios = `{ "scenarios": {
    "names": { "name": "N", "map": "maps/trail.map.json", "players": [{ "tribe": "valefolk" }],
      "messages": { "hi": { "text": "Hi, {who}" },
        "unused": { "text": "New" } },
      "objectives": { "never": { "text": "Never" } },
      "triggers": { "t": { "when": { "type": "signal", "signal": "bel" }, "then": [
        { "type": "say", "message": "hi" }, { "type": "signal", "signal": "bell" },
        { "type": "give", "goods": { "bords": 1 } } ] } } },
    "places": { "name": "P", "map": "maps/trial.map.json", "players": [{ "tribe": "valefolk" }], "buildings": [
      { "building": "vale_well", "at": [9, 14] },
      { "building": "vale_well", "at": [9, 14], "difficulties": ["hard"] } ] },
    "crowd": { "name": "C", "map": "maps/trial.map.json",
      "players": [{ "tribe": "valefolk", "slot": 3 }] } },
  "campaigns": { "all": { "name": "A", "missions": [
    { "scenario": "place" } ] } } }`;
  const mod = testMod({
    'data/s.json': scenarios,
    'maps/trial.map.json': writeNativeMap(trialLand(shippedContent).map, shippedContent),
    'lang/fr.csv':
      'key,source,text\nnames.messages.hi.text,"Hi, {who}",Salut {qui}\nnames.messages.unused.text,Old,Vieux\nnames.nam,N,N',
  });
  const found = lintAll([...shippedMods, mod]).problems.map(
    ({ severity, file, line, message, suggestion }) =>
      `${severity} ${file}:${line} ${message} | ${suggestion}`,
  );
  expect(found.sort()).toEqual(
    [
      /^error .*s.json:11 .*no room/,
      /^error .*s.json:13 .*the map has no start/,
      /^error .*s.json:15 .*Did you mean "places"/,
      /^error .*s.json:2 .*Did you mean "maps\/trial.map.json"/,
      /^error .*s.json:8 .*Did you mean "boards"/,
      /^warning .*s.json:4 .*nothing says/,
      /^warning .*s.json:5 .*nothing completes/,
      /^warning .*s.json:6 .*Did you mean "bell"/,
      /^warning .*fr.csv:1 not translated: campaign.all.name, .* and 2 more/,
      /^warning .*fr.csv:2 .*other variables/,
      /^warning .*fr.csv:3 .*has changed/,
      /^warning .*fr.csv:4 .*Did you mean "names.name"/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test('lint warns of an empty announcement, and of a building that its player cannot have', () => {
  const scenarios = `{ "scenarios": { "s": { "name": "S", "map": "maps/trial.map.json",
    "players": [{ "tribe": "valefolk" }, { "tribe": "highhold" }], "triggers": {
      "empty": { "when": { "type": "start" }, "then": [{ "type": "announce", "text": " " }] },
      "other": { "when": { "type": "finished", "player": 2, "building": "vale_well" },
        "if": [{ "type": "buildings", "building": "vale_well" }],
        "then": [{ "type": "allow", "player": 2, "buildings": ["vale_mill"] }] },
      "anyone": { "when": { "type": "finished", "building": "vale_well" } },
      "taken": { "when": { "type": "captured", "player": 2, "building": "vale_well" } } } } } }`;
  const mod = testMod({
    'data/s.json': scenarios,
    'maps/trial.map.json': writeNativeMap(trialLand(shippedContent).map, shippedContent),
  });
  expect(lintAll([...shippedMods, mod]).problems).toMatchObject(
    [
      [3, 'announces nothing'],
      [4, `player 2's tribe "highhold" has no building "vale_well"`],
      [6, 'has no building "vale_mill"'],
    ].map(([line, words]) => ({
      severity: 'warning',
      line,
      message: expect.stringContaining(String(words)),
    })),
  );
});
