// JavaScript that runs inside the sandbox, around the mods' scripts.
import { NO_PROMISES } from './script-fault';

/** Runs first, and takes away whatever could differ between two runs. */
const prelude = `
const host = globalThis.__host;
export const aside = globalThis.__aside;
const { stringify } = JSON;
export const added = {};
export const call = (name, ...values) => host(name, stringify(values));

export function freeze(value, name) {
  if ((typeof value !== 'object' && typeof value !== 'function') || value === null || Object.isFrozen(value)) return value;
  if (value instanceof Map || value instanceof Set || value instanceof WeakMap || value instanceof WeakSet || ArrayBuffer.isView(value)) {
    throw new TypeError('the top-level "' + name + '" could change and would not be saved: use an array or an object');
  }
  Object.freeze(value);
  for (const key of Object.keys(value)) freeze(value[key], name ?? key);
  return value;
}

for (const name of ['__host', '__aside', 'Date', 'WeakRef', 'FinalizationRegistry', 'SharedArrayBuffer', 'Atomics']) delete globalThis[name];
Object.defineProperty(globalThis, 'Promise', { get() { throw new TypeError('${NO_PROMISES}'); } });
Math.random = () => call('random');
globalThis.__freeze = freeze;
Object.freeze(globalThis);
`;

const waystead = `
import { added, call, freeze } from 'waystead:prelude';

export const tribe = freeze(call('tribe'));

export function addedBehaviours() {
  if (!added.behaviours) throw new Error('a behaviour cannot import the list of behaviours, or the agent that runs it');
  return added.behaviours;
}

export function table(path) {
  const missing = new Proxy({}, {
    get(_, row) {
      if (typeof row === 'string' && row !== 'toJSON') throw new ReferenceError(path + '.csv has no value for ' + row);
    },
  });
  return Object.freeze(Object.setPrototypeOf(call('table', path), missing));
}

export function log(...values) {
  call('log', values.map((value) => (typeof value === 'object' ? JSON.stringify(value) : String(value))).join(' '), new Error().stack);
}
`;

const memory = `
/**
 * JSON that gives back exactly what went in; anything else is refused by name. What JSON would lose is listed beside
 * it, by the order of the walk: a frozen constant may be shared, and a key that holds undefined keeps its place.
 */
export function saveMemory(root, name = 'memory') {
  const seen = new Set();
  const marks = {};
  let count = 0;
  const check = (value, path) => {
    const refuse = (what) => { throw new TypeError(path + ' is ' + what + ', which a save cannot hold'); };
    const at = count++;
    if (value === undefined) marks[at] = 'undefined';
    if (Object.is(value, -0)) marks[at] = '-0';
    if (typeof value === 'number' && !Number.isFinite(value)) refuse(value);
    if (typeof value === 'function' || typeof value === 'symbol' || typeof value === 'bigint') refuse('a ' + typeof value);
    if (typeof value !== 'object' || value === null) return;
    if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) refuse('not a plain object');
    if (seen.has(value)) refuse('a cycle, or a second reference to one object');
    if (Object.isFrozen(value)) marks[at] = 'frozen';
    else seen.add(value);
    const keys = Object.keys(value);
    if (Array.isArray(value) && keys.length !== value.length) refuse('an array with holes or named keys');
    for (const key of keys) check(value[key], path + '.' + key);
  };
  check(root, name);
  return JSON.stringify([root, marks], (_, value) => value ?? null);
}

export function restoreMemory(json) {
  const [root, marks] = JSON.parse(json);
  let count = 0;
  const restore = (value) => {
    const mark = marks[count++];
    if (typeof value !== 'object' || value === null) return mark === 'undefined' ? undefined : mark === '-0' ? -0 : value;
    for (const key of Object.keys(value)) value[key] = restore(value[key]);
    return mark === 'frozen' ? Object.freeze(value) : value;
  };
  return restore(root);
}
`;

const agentRunner = (entry: string, methods: string[]): string => `
import { aside, call, freeze } from 'waystead:prelude';
import { restoreMemory, saveMemory } from 'waystead:memory';
import 'waystead:behaviours';
import agent from ${JSON.stringify(entry)};

if (typeof agent?.start !== 'function' || typeof agent.think !== 'function') {
  throw new TypeError('the default export must be an agent, with start and think');
}
freeze(agent, 'agent');

const version = agent.memoryVersion + ' ';
let memory;
let time = 0;
// Either way it is one call and no jump, so watching takes nothing from the budget.
const explainers = { true: aside, false() {} };
let explain;
const game = { get time() { return time; } };
for (const method of ${JSON.stringify(methods)}) game[method] = (...values) => call(method, ...values);
game.report = (error) => { call('report', { message: error?.message ?? String(error), stack: error?.stack }); };
game.explain = (reasonOf) => {
  explain(() => JSON.stringify([reasonOf(), new Error().stack]));
};
Object.freeze(game);

const requests = {
  start() {
    memory = agent.start(game);
    return agent.wakesOn ?? [];
  },
  reloaded() {
    agent.reloaded?.(game, memory);
    return agent.wakesOn ?? [];
  },
  think: (notices) => agent.think(game, memory, notices),
  inspect: () => agent.inspect?.(memory),
  save: () => version + saveMemory(memory),
  restore(saved) {
    if (!saved.startsWith(version)) return false;
    memory = restoreMemory(saved.slice(version.length));
    return true;
  },
};

export default (json) => {
  const [request, now, watched, argument] = JSON.parse(json);
  time = now;
  explain = explainers[watched];
  return JSON.stringify(requests[request](argument)) ?? 'null';
};
`;

/** Runs before the agent's script, so that this finds them all. */
const behaviourList = (paths: string[]): string => `
import { added, freeze } from 'waystead:prelude';
${paths.map((path, index) => `import * as script${index} from ${JSON.stringify(path)};`).join('\n')}

const paths = ${JSON.stringify(paths)};
added.behaviours = freeze([${paths.map((_, index) => `script${index}.default`).join()}], 'behaviour');
added.behaviours.forEach((behaviour, index) => {
  if (typeof behaviour?.name !== 'string' || typeof behaviour.start !== 'function' || typeof behaviour.run !== 'function') {
    throw { message: 'the default export must be a behaviour, with a name, start and run', stack: 'at ' + paths[index] + ':1' };
  }
});
`;

export const COMMON_MODULES = { 'waystead:prelude': prelude, 'waystead:memory': memory, waystead };

export const AGENT_RUNNER = 'waystead:agent';

/** The scripts that an agent takes in without importing them. */
export function behavioursBeside(entry: string, scripts: string[]): string[] {
  const folder = entry.slice(0, entry.lastIndexOf('/') + 1);
  return scripts.filter((path) => path.startsWith(folder) && /\.behaviour\.ts$/i.test(path)).sort();
}

export function agentModules(entry: string, methods: string[], scripts: string[]): Record<string, string> {
  return {
    ...COMMON_MODULES,
    'waystead:behaviours': behaviourList(behavioursBeside(entry, scripts)),
    [AGENT_RUNNER]: agentRunner(entry, methods),
  };
}
