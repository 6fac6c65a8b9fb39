import { describe, expect, test } from 'vitest';
import { ringAround } from '../ai/ring';
import { createMatch } from '../lab/match';
import { Landscape, matchOn, quickJs } from '../lab/testing/test-match';
import { contentWith } from '../sim/testing/test-content';
import { minutes, seconds } from '../sim/time';

const agent = (think: string, top = '') => `import { log, table } from 'waystead';
${top}
export default {
  start: () => ({ turns: 0 }),
  think(game: any, memory: any) {
    ${think};
    return 5;
  },
};`;

/** The script plays seat 1, and the default AI seat 2. */
async function play(script: string, files = {}, ticks = seconds(30)) {
  const ais = { probe: { name: 'Probe', script: 'probe.ts' } };
  const content = contentWith({ 'data/ais.json': { ais }, 'probe.ts': script, ...files });
  const land = new Landscape(content, [64, 40]).richStart([16, 18]).richStart([46, 18]);
  const match = await matchOn(land, [{ ai: 'probe' }]);
  match.runUntil(ticks);
  return { match, content, logs: match.logs.map(({ text }) => text) };
}

describe('a failing script stops alone, and names its file and line', () => {
  test.each([
    ['throws', 'throw new Error("boom")', 'boom', 6],
    // For an interruption, QuickJS knows only the function.
    ['loops for ever', 'for (;;);', 'ran too long', 5],
    ['swallows the interruption', 'for (;;) try { for (;;); } catch {}', 'ran too long', 5],
    ['calls the engine for ever', 'for (;;) try { game.survey(); } catch {}', 'ran too long', 6],
    ['loops through promises', 'const on = (): unknown => Promise.resolve().then(on); on()', 'promises', 6],
    ['loops by awaiting', '(async () => { for (;;) await 0; })()', 'cannot be async', 6],
    ['recurses', 'const down = (): number => down() + 1; down()', 'stack overflow', 6],
    ['passes a bad argument', 'game.planRoad(-4, 3)', 'planRoad', 6],
    ['misspells a row', 'table("ai/expand").PRIORTY', 'ai/expand.csv has no value for PRIORTY', 6],
  ])('%s', async (_, body, cause, line) => {
    const { match } = await play(agent(body));
    expect(match.scriptErrors).toEqual([
      { file: 'test/probe.ts', line, message: expect.stringContaining(cause) },
    ]);
    expect(match.report()[1].constructionSites).toBeGreaterThan(0);
  });

  test('fills its memory', async () => {
    const { match } = await play(agent('const hoard = []; for (;;) hoard.push(new Array(100000).fill(1))'));
    expect(match.scriptErrors).toMatchObject([{ file: 'test/probe.ts', message: 'out of memory' }]);
  });

  test.each([
    ['a syntax error', 'const a = ;', 'Unexpected token'],
    ['a missing import', 'import { gone } from "./gone"; gone();', 'there is no script "./gone"'],
    ['a top-level variable', 'let turns = 0;', 'top-level "let"'],
    ['a top-level await', 'await 0;', 'cannot be async'],
    ['a top-level Map', 'const cache = new Map();', 'top-level "cache"'],
    [
      'a call to Math.random while loading',
      'const luck = Math.random();',
      'only be called in start and think',
    ],
  ])('%s', async (_, top, cause) => {
    const { match } = await play(agent('', top));
    expect(match.scriptErrors).toEqual([
      { file: 'test/probe.ts', line: 2, message: expect.stringContaining(cause) },
    ]);
  });

  test('an error in an imported file', async () => {
    const files = { 'lib/help.ts': '\n\nexport function help(): void {\n  null.x;\n}' };
    const { match } = await play(agent('help()', 'import { help } from "./lib/help";'), files);
    expect(match.scriptErrors).toMatchObject([{ file: 'test/lib/help.ts', line: 4 }]);
  });
});

test('top-level constants and the global object cannot hold state', async () => {
  const attempts = ['cache.seen.push(1)', '(globalThis as any).hidden = 1'];
  const body = attempts
    .map((attempt) => `try { ${attempt}; log('kept'); } catch { log('refused'); }`)
    .join(' ');
  const { logs } = await play(agent(body, 'const cache = { seen: [] as number[] };'), {}, seconds(1));
  expect(logs).toEqual(['refused', 'refused']);
});

test('scripts have no clock, files, network or host objects', async () => {
  const names = ['Date', 'fetch', 'process', 'require', 'WebAssembly', 'setTimeout', 'std', 'os', '__host'];
  const { logs } = await play(
    agent(`log(${JSON.stringify(names)}.filter((name) => name in globalThis))`),
    {},
    seconds(1),
  );
  expect(logs).toEqual(['[]']);
});

test('answers arrive as they would through JSON, and a full memory is an error', async () => {
  const { match, logs } = await play(
    agent(`log(game.survey().stock, game.command({ type: 'build', building: 'é😀', node: 5 }), game.ring(game.survey().home, 40).length);
      let hoard: unknown = null; for (;;) hoard = [hoard, game.ring(game.survey().home, 18), 'x'.repeat(20000) + 1]`),
    {},
    1,
  );
  const [{ stock }] = match.report();
  const ring = ringAround(match.game.lattice, match.game.state.players[0].start, 40);
  expect(logs).toEqual([`${JSON.stringify(stock)} your tribe cannot build "é😀" ${ring.length}`]);
  expect(match.scriptErrors).toMatchObject([{ message: 'out of memory' }]);
});

test('Math.random follows the seed, also across a snapshot', async () => {
  const script = agent('log(Math.random())');
  const straight = await play(script);
  const half = await play(script, {}, seconds(12));
  const resumed = await createMatch(half.content, half.match.setup, quickJs, {
    from: half.match.moment(),
    upcoming: [],
  });
  resumed.runUntil(seconds(30));
  expect([...half.logs, ...resumed.logs.map(({ text }) => text)]).toEqual(straight.logs);
  expect(new Set(straight.logs).size).toBe(6);
});

test('a budget does not depend on earlier calls', async () => {
  const spin = (warmUp: number) =>
    agent(
      `if (memory.turns++ === 0) for (let i = 0; i < ${warmUp}; i++); else for (let i = 0; ; i++) if (i % 100 === 0 && i > 1e6) log(i)`,
    );
  const [first, second] = [await play(spin(0)), await play(spin(1234))];
  expect(first.match.scriptErrors[0].message).toContain('ran too long');
  expect(second.logs.at(-1)).toBe(first.logs.at(-1));
});

test.each([
  ['NaN', 'memory.score = 0 / 0', 'memory.score is NaN'],
  ['a function', 'memory.plan = { next: () => 1 }', 'memory.plan.next is a function'],
  ['a cycle', 'memory.self = memory', 'memory.self is a cycle'],
])('%s in memory is refused by name, and play goes on', async (_, body, message) => {
  const { match } = await play(agent(`${body}; log(++memory.turns)`));
  match.snapshot();
  expect(match.scriptErrors[0].message).toContain(message);
  match.runUntil(minutes(1));
  expect(match.logs.at(-1)?.text).toBe('12');
});

describe('an explanation cannot change the game', () => {
  async function watch(body: string) {
    const { match } = await play(agent(body), {}, 0);
    match.onDecision = () => undefined;
    match.runUntil(seconds(12));
    return match;
  }

  test.each([
    [
      'gives an order',
      `game.command({ type: 'setSoldierShare', percent: 1 })`,
      'can only be called in start',
    ],
    ['loops for ever', 'for (;;);', 'in an explanation: it ran too long'],
    ['fills the memory', 'const all = []; for (;;) all.push(new Array(100000).fill(1))', 'out of memory'],
    ['throws a promise', 'throw Promise.resolve(1)', 'in an explanation'],
    ['gives no reason', 'return { summary: 3 }', 'explain.behaviour'],
  ])('if it %s', async (_, work, cause) => {
    const body = `game.explain(() => { ${work}; }); memory.luck = Math.random()`;
    const [watched, unwatched] = [await watch(body), await play(agent(body), {}, seconds(12))];
    expect(watched.scriptErrors).toMatchObject([
      { file: 'test/probe.ts', message: expect.stringContaining(cause) },
    ]);
    expect(watched.hash()).toBe(unwatched.match.hash());
  });

  test('it takes not one step from the budget of its turn', async () => {
    const reason = `() => { for (let i = 0; i < 12345; i++); return { behaviour: 'Probe', summary: 'counts' }; }`;
    const body = `game.explain(${reason}); let i = 0; for (; i < 4994900; i++); for (;;) log(i++)`;
    const [watched, unwatched] = [await watch(body), await play(agent(body), {}, seconds(12))];
    expect(unwatched.logs.length).toBeGreaterThan(0);
    expect(watched.logs.map(({ text }) => text)).toEqual(unwatched.logs);
  });
});
