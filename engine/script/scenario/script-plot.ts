import { z } from 'zod';
import { NONE } from '../../map/lattice';
import { repeatedStep } from '../../mod/scenario/check';
import { id } from '../../mod/schema/fields';
import { sequenceSchema, stepSchema, triggerSchema } from '../../mod/schema/scenario';
import type { Happening } from '../../sim/scenario-state';
import { Sandbox } from '../sandbox';
import type * as api from '../scenario';
import { placeInStack, ScriptFault } from '../script-fault';
import { stepOf } from './data-plot';
import { SCENARIO_RUNNER, scenarioModules } from './guest-runner';
import type { Plot } from './plot';
import { gameCalls, moduleCalls, positionOf, randomIn } from './script-calls';
import { Misuse, own, type Stage } from './stage';

const MAX_LOG_LENGTH = 2000;

const code = z.literal('function', 'expected a function');
const [say, wait] = stepSchema.options;
const { when, repeat, on } = triggerSchema.shape;

/** A script's default export, with "function" in place of each function. */
const outlineSchema = z.strictObject({
  triggers: z.record(id, z.strictObject({ when, repeat, on, if: code.optional(), then: code })).default({}),
  sequences: z
    .record(
      id,
      sequenceSchema.extend({
        steps: z.array(
          z.discriminatedUnion('type', [
            say,
            wait,
            z.strictObject({ type: z.literal('waitUntil'), name: id, test: code, act: code.optional() }),
            z.strictObject({ type: z.literal('do'), name: id, act: code }),
          ]),
        ),
      }),
    )
    .default({}),
});

export interface ScriptSeat {
  wasm: WebAssembly.Module;
  /** Runs around each call into the script. */
  watched<Result>(run: () => Result): Result;
  onLog(text: string, place: { path: string; line: number } | null): void;
}

/** A fault in what a script declares, blamed on the first line that holds a word. */
export function declarationFault({ game }: Stage, path: string, word: string, message: string): ScriptFault {
  const lines = own(game.rules.content.scripts, path)?.text.split('\n') ?? [];
  const at = lines.findIndex((line) => line.split(/[^\w-]+/).includes(word));
  return new ScriptFault(path, Math.max(at, 0) + 1, message);
}

/** The triggers and sequences of a script, which runs in a sandbox of its own. It and they throw a ScriptFault if it fails. */
export async function scriptPlot(stage: Stage, path: string, seat: ScriptSeat): Promise<Plot> {
  const send = await load(stage, path, seat);
  const { success, data, error } = outlineSchema.safeParse(send('outline'));
  if (!success) {
    const [{ path: at, message }] = error.issues;
    throw declarationFault(
      stage,
      path,
      String(at.at(1)),
      `${at.join('.') || 'the default export'}: ${message}`,
    );
  }
  for (const [name, { steps }] of Object.entries(data.sequences)) {
    const twice = repeatedStep(steps);
    if (twice)
      throw declarationFault(stage, path, twice, `the sequence "${name}" has two steps named "${twice}"`);
  }
  for (const part of ['triggers', 'sequences'] as const) {
    const taken = Object.keys(data[part]).find((name) => Object.hasOwn(stage.scenario[part], name));
    if (taken) throw declarationFault(stage, path, taken, `the scenario's data has ${part}.${taken} too`);
  }

  const told = ({ type, player, node, subject }: Happening): api.TriggerEvent => ({
    type: type as api.When['type'],
    player: player === NONE ? null : player + 1,
    at: node === NONE ? null : positionOf(stage.game, node),
    building: node === NONE ? null : subject || null,
  });
  return {
    triggers: Object.entries(data.triggers).map(([name, trigger]) => [
      name,
      {
        ...trigger,
        holds: (event) => !trigger.if || send('holds', name, told(event)) === true,
        run: (event) => void send('fire', name, told(event)),
      },
    ]),
    sequences: Object.entries(data.sequences).map(([name, { starts, steps }]) => [
      name,
      {
        starts,
        steps: steps.map((step, at) =>
          stepOf(stage, step, {
            test: () => send('test', name, at) === true,
            act: () => void send('act', name, at),
          }),
        ),
      },
    ]),
  };
}

async function load(
  stage: Stage,
  path: string,
  seat: ScriptSeat,
): Promise<(...request: unknown[]) => unknown> {
  const methods = gameCalls(stage);
  const acting = { ...methods, random: (): number => randomIn(stage) };
  const harmless = {
    ...moduleCalls(stage),
    log: (text: unknown, stack: unknown): void =>
      seat.onLog(String(text).slice(0, MAX_LOG_LENGTH), placeInStack(String(stack))),
  };
  // A script is loaded again after each save and rewind, so loading must change nothing.
  let mayAct = false;
  const answer = (name: string, json: string): unknown => {
    const calls: Record<string, (...values: unknown[]) => unknown> = name in harmless ? harmless : acting;
    if (calls === acting && !mayAct)
      throw new Misuse('Math.random can only be called in a trigger or a step');
    try {
      return calls[name](...(JSON.parse(json) as unknown[]));
    } catch (error) {
      if (!(error instanceof z.ZodError)) throw error;
      const [{ path: at, message }] = error.issues;
      throw new TypeError(`${[name, ...at].join('.')}: ${message}`, { cause: error });
    }
  };
  const sandbox = await Sandbox.create({
    wasm: seat.wasm,
    scripts: stage.game.rules.content.scripts,
    builtIns: scenarioModules(path, Object.keys(methods), stage.difficulty),
    entry: path,
    onCall: answer,
  });
  const run = seat.watched(() => sandbox.load(SCENARIO_RUNNER));
  return (...request) => {
    mayAct = request[0] !== 'outline';
    return JSON.parse(seat.watched(() => run(JSON.stringify(request)))) as unknown;
  };
}
