import { readMapFile } from '../../engine/host/map-files';
import { compileQuickJs } from '../../engine/host/quickjs';
import { readShippedMods } from '../../engine/host/shipped-mods';
import { createMatch, type Monitor } from '../../engine/lab/match';
import { SCENARIO_SCRIPT } from '../../engine/lab/match-types';
import { scenarioSetup } from '../../engine/lab/scenario/setup';
import { loadContent } from '../../engine/mod/load-content';
import { modOf } from '../../engine/mod/testing/mod-of';
import { TICKS_PER_SECOND } from '../../engine/sim/time';
import { playUntil } from '../games';
import { cpuClock, peakMegabytes } from '../measure';
import type { Costs, Inputs } from './inputs';
import { AI_CALLS, SCENARIO_CALLS } from './script-samples';

/** In game seconds. AIs build until the first turn, and then each method has a turn of its own. */
const [FIRST_TURN, TURN] = [900, 4];
const CALLS = 40;

const loopsOf = (calls: Record<string, string>): string[] =>
  Object.entries(calls).map(
    ([name, args]) => `for (let call = 0; call < ${CALLS}; call++) game.${name}(${args});`,
  );

const probeAi = (width: number): string => `
import agent from './agent';
const TURNS = [${loopsOf(AI_CALLS)
  .map((loop) => `(game, { home, flag }) => { ${loop} }`)
  .join(',\n')}];
export default {
  ...agent,
  inspect: undefined,
  start: (game) => ({ own: agent.start(game), turn: 0, home: game.survey().home }),
  think(game, memory, notices) {
    if (game.time < ${FIRST_TURN - TURN}) return Math.min(agent.think(game, memory.own, notices), ${FIRST_TURN} - game.time);
    const due = () => ${FIRST_TURN} + memory.turn * ${TURN} - game.time;
    const flag = memory.home + ${width} + (Math.floor(memory.home / ${width}) % 2);
    if (due() <= 0) TURNS[memory.turn++]?.(game, { home: memory.home, flag });
    return due();
  },
};`;

const probeScript = (): string =>
  `export default { triggers: { ${loopsOf(SCENARIO_CALLS)
    .map(
      (loop, turn) =>
        `turn_${turn}: { when: { type: 'time', seconds: ${FIRST_TURN + turn * TURN} }, then(game) { ${loop} } }`,
    )
    .join(',\n')} } };`;

/** One call of each method of the script API, from inside the sandbox, in a game that AIs have built up. */
export async function scriptCosts({ map: mapFile, side, players, seed }: Inputs): Promise<Costs> {
  const scenario = {
    ...{ name: 'Probe', map: 'made.map.json', script: 'probe.ts' },
    players: Array.from({ length: players }, (_, seat) => ({
      tribe: 'valefolk',
      ai: seat === 0 ? 'probe' : 'default',
    })),
    messages: { hello: { text: 'Hello' } },
    objectives: { goal: { text: 'Goal' } },
    triggers: { idle: { when: { type: 'start' } } },
    sequences: { pause: { steps: [{ type: 'wait', name: 'rest', seconds: 999 }] } },
  };
  const files = {
    'data/probe.json': {
      scenarios: { probe: scenario },
      ais: { probe: { name: 'Probe', script: 'ai/probe.ts' } },
    },
    'ai/probe.ts': probeAi(side),
    'probe.ts': probeScript(),
  };
  const content = loadContent([
    ...(await readShippedMods()),
    modOf('probe', files, { base: '*', valefolk: '*' }),
  ]);
  const { map } = await readMapFile(mapFile, content);

  const names = new Map([
    [0, Object.keys(AI_CALLS).map((name) => `AI: game.${name}`)],
    [SCENARIO_SCRIPT, Object.keys(SCENARIO_CALLS).map((name) => `scenario: game.${name}`)],
  ]);
  const costs: Costs = Object.fromEntries(
    [...names.values()].flat().map((name) => [name, { ms: 0, cpuMs: 0, megabytes: 0 }]),
  );
  let entered: { name?: string; ms: number; cpuMs: number };
  const monitor: Monitor = {
    enterScript(player, time) {
      const name = names.get(player)?.[Math.round((time / TICKS_PER_SECOND - FIRST_TURN) / TURN)];
      entered = { name, ms: performance.now(), cpuMs: cpuClock() };
    },
    leaveScript() {
      const { name, ms, cpuMs } = entered;
      const cost = { ms: (performance.now() - ms) / CALLS, cpuMs: (cpuClock() - cpuMs) / CALLS };
      // A script is also entered with nothing to do.
      if (name && cost.ms > costs[name].ms) costs[name] = { ...cost, megabytes: peakMegabytes() };
    },
    onInput() {},
  };
  const setup = scenarioSetup(content, 'probe', map, { seed });
  const match = await createMatch(content, setup, await compileQuickJs(), undefined, monitor);
  playUntil(match, (FIRST_TURN + Object.keys(SCENARIO_CALLS).length * TURN) / 60);
  return costs;
}
