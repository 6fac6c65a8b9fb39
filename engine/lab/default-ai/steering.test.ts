import { describe, expect, test } from 'vitest';
import { listProspects } from '../../sim/military/targets';
import { contentWith, shippedContent } from '../../sim/testing/test-content';
import { minutes } from '../../sim/time';
import { Landscape, matchOn } from '../testing/test-match';
import { WatchedAi } from '../testing/watched-ai';

const alone = (content = shippedContent) => new Landscape(content).richStart([24, 22]);
const neighbours = (content = shippedContent) =>
  new Landscape(content, [72, 44]).richStart([20, 20]).richStart([50, 20]);

describe('a scenario', () => {
  test('switches a behaviour off, and on again', async () => {
    const ai = await WatchedAi.on(alone(), [{ orders: { switchOff: ['Expand'] } }]);
    const { land } = ai.report;
    expect(ai.play(8).report.land).toBe(land);
    ai.steer({ switchOff: [] });
    expect(ai.play(8).report.land).toBeGreaterThan(land);
  });

  test('requests a building', async () => {
    const ai = (await WatchedAi.on(alone())).play(1);
    ai.steer({ request: [{ building: 'vale_mint' }] });
    expect(ai.play(1.5).buildings('vale_mint')).toHaveLength(1);
  });

  test('is told of orders that cannot be followed', async () => {
    const ai = await WatchedAi.on(alone(), [{ orders: { switchOff: ['Expnad'] } }]);
    ai.match.runUntil(minutes(0.1));
    ai.steer({ switchOff: ['War'] });
    ai.match.runUntil(minutes(0.2));
    expect(ai.match.scriptErrors.map(({ message }) => message.split(';')[0])).toEqual([
      'there is no behaviour "expnad" to switch off',
      'there is no behaviour "war" to switch off',
    ]);
    expect(() => ai.steer({ request: [{ building: 'wild_hatchery' }] })).toThrow('this tribe has no');
  });

  test('names a target, which is attacked first', async () => {
    const content = contentWith({ 'ai/wage-war.csv': 'name,value\nPEACE_MINUTES,1000' });
    const ai = await WatchedAi.on(neighbours(content), [{}, { level: 'easy' }]);
    ai.playUntil(() => ai.indicators('WageWar')?.isStronger === true, 60);
    const { game } = ai.match;
    const target = listProspects(game, 0)
      .filter(({ soldiers }) => soldiers.length >= 3)
      .sort((a, b) => a.defence - b.defence)[0].node;
    ai.steer({ target });
    ai.playUntil(() => ai.decisions.some(({ behaviour }) => behaviour === 'WageWar'), 5);
    expect(ai.decisions.find(({ behaviour }) => behaviour === 'WageWar')?.node).toBe(target);
  });
});

describe('reasons', () => {
  test('a building has its rival sites, their scores, and the cells that decided', async () => {
    const ai = (await WatchedAi.on(alone())).play(2);
    const { node, options, cells } = ai.decisions.find(({ summary }) =>
      summary.startsWith("builds a woodcutter's hut"),
    )!;
    expect(options.length).toBeGreaterThan(1);
    expect(options[0].node).toBe(node);
    expect(options.map(({ score }) => score)).toEqual(
      options.map(({ score }) => score).toSorted((a, b) => b - a),
    );
    expect(Object.values(options[0].parts!).reduce((sum, part) => sum + part)).toBeCloseTo(options[0].score);
    const { cells: row, description, place } = shippedContent.tables['ai/sites'].GATHER_WEIGHT;
    expect(cells).toContainEqual({ name: 'ai/sites.GATHER_WEIGHT', value: row.value, description, place });
  });

  test('watching and inspecting do not change the game', async () => {
    const watched = await WatchedAi.on(neighbours());
    for (let minute = 0; minute < 25; minute++) watched.play(1).match.report();
    const unwatched = await matchOn(neighbours());
    unwatched.runUntil(minutes(25));
    expect(watched.match.hash()).toBe(unwatched.hash());
  });

  test('a behaviour that throws is named and switched off, and the others play on', async () => {
    const content = contentWith({
      'ai/expand.ts': `export const expand = {\n name: 'Expand', start: () => null,\n run() { throw new Error('oops'); } };`,
    });
    const match = await matchOn(alone(content));
    match.runUntil(minutes(5));
    expect(match.scriptErrors).toEqual([{ file: 'test/ai/expand.ts', line: 3, message: 'oops' }]);
    expect(match.report()[0].buildings).toBeGreaterThan(5);
  });
});

describe('levels and characters', () => {
  test('no script names a ware, worker or building, and every cell is described', () => {
    const { scripts, tables, wares, workers, buildings } = shippedContent;
    const source = Object.entries(scripts)
      .flatMap(([path, { text }]) => (path.startsWith('ai/') ? text : []))
      .join('\n');
    expect([...wares, ...workers, ...buildings].filter(({ id }) => source.includes(`'${id}'`))).toEqual([]);
    for (const [path, rows] of Object.entries(tables).filter(([name]) => /^ai\/[^/]+$/.test(name))) {
      expect(
        Object.keys(rows).filter((row) => rows[row].description === ''),
        path,
      ).toEqual([]);
    }
  });

  test('every level starts with the same stock, and hard outgrows easy', async () => {
    const [easy, hard] = [
      await WatchedAi.on(alone(), [{ level: 'easy' }]),
      await WatchedAi.on(alone(), [{ level: 'hard' }]),
    ];
    expect(easy.report.stock).toEqual(hard.report.stock);
    expect(hard.play(15).report.buildings).toBeGreaterThan(easy.play(15).report.buildings * 1.5);
  });

  test('the raider strikes first, the turtle walls itself in, and the builder keeps the peace', async () => {
    const play = async (ai: string) =>
      (await WatchedAi.on(neighbours(), [{ ai }, { ai: 'builder', level: 'easy' }])).play(35);
    const attacks = ({ decisions }: WatchedAi) =>
      decisions.filter(({ summary }) => summary.startsWith('attacks')).length;
    const [raider, turtle, builder] = [await play('raider'), await play('turtle'), await play('builder')];
    expect(attacks(raider)).toBeGreaterThan(0);
    expect([attacks(turtle), attacks(builder)]).toEqual([0, 0]);
    expect(turtle.report.walls).toBeGreaterThan(5);
    expect(builder.report.buildings).toBeGreaterThan(turtle.report.buildings);
  });

  test('a character that overrides a row which does not exist is refused at that line', async () => {
    const content = contentWith({ 'ai/characters/raider/expand.csv': 'name,value\nPRIORTY,3' });
    await expect(matchOn(alone(content), [{ ai: 'raider' }])).rejects.toThrow(
      'test/ai/characters/raider/expand.csv:2: ai/expand.csv has no row PRIORTY',
    );
  });

  test('the stance comes from the matrix', async () => {
    const content = contentWith({
      'ai/stance.csv': 'name,expand,build_up,defend\nALWAYS,0,0,0.5\nFREE_LAND,0,0,0',
    });
    const ai = (await WatchedAi.on(alone(content))).play(0.1);
    expect(ai.indicators('ChooseStance').stance).toBe('defend');
    expect(ai.decisions[0].options).toContainEqual({ label: 'defend', score: 1 });
  });
});
