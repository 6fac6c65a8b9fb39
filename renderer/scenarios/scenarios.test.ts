import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTranslation } from '../../engine/mod/scenario/translation-file';
import { stepSchema } from '../../engine/mod/schema/scenario';
import { actionSchema } from '../../engine/mod/schema/scenario-actions';
import { conditionSchema, eventSchema } from '../../engine/mod/schema/scenario-conditions';
import { shapeOf } from '../../engine/mod/schema/shape';
import { lineNaming, renameInScript, renameKeys, scriptsOf } from './follow-rename';
import { type Topic, wordsOf } from './forms/wording';
import { renamed, withoutPlayer } from './rewrite';
import { setRow } from './translations/set-row';

test.each(
  Object.entries({ event: eventSchema, condition: conditionSchema, action: actionSchema, step: stepSchema }),
)('each %s has a sentence with a blank for all that it needs', (topic, schema) => {
  for (const { properties = {}, required = [] } of shapeOf(schema).anyOf!) {
    const words = wordsOf(topic as Topic, String(properties.type.const));
    const blanks = words
      .filter(({ kind }) => kind === 'field')
      .map(({ text }) => text.replace('count', 'atLeast'));
    expect(words.filter(({ kind }) => kind === 'verb')).toHaveLength(1);
    expect(Object.keys(properties)).toEqual(expect.arrayContaining(blanks));
    expect(['type', ...blanks]).toEqual(expect.arrayContaining(required));
    expect(blanks.includes('atLeast')).toBe('atLeast' in properties);
  }
});

test('a renamed region is followed, and a message of the same name is left alone', () => {
  const plot = (region: string) => ({
    regions: { [region]: { at: [1, 1] } },
    messages: { ford: { text: 'ford', at: region } },
    triggers: { go: { when: { type: 'finished', in: region }, then: [{ type: 'say', message: 'ford' }] } },
  });
  expect(renamed(plot('ford'), 'regions', 'ford', 'bridge')).toEqual(plot('bridge'));
});

test('the players after a removed one keep their starts, buildings and part in the plot', () => {
  const scenario = {
    players: [{ tribe: 'a' }, { tribe: 'b' }, { tribe: 'c' }],
    buildings: [{ player: 2 }, { player: 3 }],
    messages: { foe: { at: { home: 3 } } },
  };
  expect(withoutPlayer(scenario, 2)).toEqual({
    players: [{ tribe: 'a' }, { tribe: 'c', slot: 3 }],
    buildings: [{ player: 2 }],
    messages: { foe: { at: { home: 2 } } },
  });
  expect(() => withoutPlayer(scenario, 3)).toThrow('messages › foe');
});

test('a translated text reads back as typed, and the other rows stay as they are', () => {
  const [head, tail] = ['Title\r\nKey;Source;Text;Note\r\n', '\r\n# kept\r\nb;Bee;"Bie\r\nne";\r\n'];
  const texts = fc.string({ unit: fc.constantFrom(...'a ;,"\n=ü') });
  fc.assert(
    fc.property(fc.array(texts, { minLength: 1, maxLength: 3 }), (typed) => {
      const csv = typed.reduce(
        (old, text) => setRow('de.csv', old, { key: 'a', source: 'Ant', text }),
        `${head}a;Old;;mine${tail}`,
      );
      expect(csv.startsWith(head) && csv.endsWith(`;mine${tail}`)).toBe(true);
      expect(parseTranslation('de.csv', new TextEncoder().encode(csv)).a).toMatchObject({
        source: 'Ant',
        text: typed.at(-1)!.trim(),
      });
    }),
    { seed: 1 },
  );
  expect(setRow('de.csv', 'key,source,text\n', { key: 'a', source: 'Ant', text: 'Ameise' })).toBe(
    'key,source,text\na,Ant,Ameise\n',
  );
});

test('a renaming follows into a script where the name means that thing', () => {
  const script = (message: string, region: string, objective: string) => `
    // Don't game.say('ford') twice.
    step.say('${message}', 'ford'), step.do('ford', (game) => game.win("${message}"));
    game.announce('(, ford', 'ford'), game.signal('ford'), game.setObjective('${objective}', 'done');
    game.placeRoad({ path: [[1, 2], '${region}'] }), game.distance([1, 2], '${region}');
    game.moveCamera(game.chance(5) ? '${region}' : 'event'), game.say(pick('ford'));
    const when = { type: 'objective', objective: '${objective}', in: '${region}' };`;
  const old = script('ford', 'ford', 'ford');
  expect(renameInScript(old, 'messages', 'ford', 'x')).toBe(script('x', 'ford', 'ford'));
  expect(renameInScript(old, 'regions', 'ford', 'x')).toBe(script('ford', 'x', 'ford'));
  expect(renameInScript(old, 'objectives', 'ford', 'x')).toBe(script('ford', 'ford', 'x'));
  expect(lineNaming(script('x', 'x', 'x'), 'messages', 'ford')).toBe(6);
  expect(lineNaming("game.moveCamera('ford')", 'messages', 'ford')).toBeUndefined();
});

test('translations follow their things, and the row of what is gone is not given to another', () => {
  const csv = (keys: string[]) =>
    `\uFEFFKey;Source;Text\r\n${keys.map((key) => `${key};a.players.2.name;x\r\n`).join('')}`;
  expect(
    renameKeys(csv(['a.players.2.name', '"A.Players.3.name"', 'a.players.30.name', 'a.b.text', 'a.c.text']), [
      ['a.players.2', null],
      ['a.players.3', 'a.players.2'],
      ['a.b', 'a.c'],
    ]),
  ).toBe(csv(['#a.players.2.name', '"a.players.2.name"', 'a.players.30.name', 'a.c.text', '#a.c.text']));
});

test('a scenario’s scripts are its own and all that they import, overrides first', () => {
  const files = [
    ['m/b.ts', "import './c'"],
    ['m/c.ts', ''],
    ['m/a.ts', "import { step } from 'waystead'; import { b } from './b'; log('./c')"],
    ['m/b.ts', "export * from '../m/a'"],
  ].map(([path, text]) => ({ modId: '', readOnly: false, path, text }));
  expect(scriptsOf(files, 'm/a.ts')).toEqual(files.slice(2));
});
