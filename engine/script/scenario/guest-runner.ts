// JavaScript that runs inside the sandbox, around a scenario's script.
import { COMMON_MODULES } from '../guest-modules';

export const SCENARIO_RUNNER = 'waystead:scenario';

const steps = `
export const step = Object.freeze({
  say: (message, name = message) => ({ type: 'say', name, message }),
  wait: (name, seconds) => ({ type: 'wait', name, seconds }),
  waitUntil: (name, test, ifSkipped) => ({ type: 'waitUntil', name, test, act: ifSkipped }),
  do: (name, act) => ({ type: 'do', name, act }),
});
`;

const runner = (entry: string, methods: string[], difficulty: string): string => `
import { call, freeze } from 'waystead:prelude';
import { saveMemory } from 'waystead:memory';
import script from ${JSON.stringify(entry)};

if (typeof script !== 'object' || script === null) {
  throw new TypeError('the default export must be an object with triggers or sequences');
}
freeze(script, 'script');
const { triggers = {}, sequences = {} } = script;

const game = { difficulty: ${JSON.stringify(difficulty)} };
for (const method of ${JSON.stringify(methods)}) {
  game[method] = (...values) => {
    // JSON would turn these into null without a word.
    if (method === 'set') saveMemory(values[1], values[0]);
    else JSON.stringify(values, (key, value) => {
      if (typeof value === 'number' && !Number.isFinite(value)) throw new TypeError(method + ' was given ' + value);
      return value;
    });
    return call(method, ...values);
  };
}
Object.freeze(game);

const kindOf = (_, value) => (typeof value === 'function' ? 'function' : value);

const requests = {
  outline: () => JSON.parse(JSON.stringify({ ...script }, kindOf)),
  holds: (id, event) => Boolean(triggers[id].if ? triggers[id].if(game, event) : true),
  fire: (id, event) => Boolean(triggers[id].then(game, event)),
  test: (id, at) => Boolean(sequences[id].steps[at].test(game)),
  act: (id, at) => Boolean(sequences[id].steps[at].act?.(game)),
};

export default (json) => {
  const [request, ...values] = JSON.parse(json);
  return JSON.stringify(requests[request](...values));
};
`;

export function scenarioModules(
  entry: string,
  methods: string[],
  difficulty: string,
): Record<string, string> {
  return {
    ...COMMON_MODULES,
    waystead: COMMON_MODULES.waystead + steps,
    [SCENARIO_RUNNER]: runner(entry, methods, difficulty),
  };
}
