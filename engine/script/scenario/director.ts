import { NONE } from '../../map/lattice';
import type { ScenarioEvent } from '../../mod/schema/scenario-conditions';
import { Due, schedule } from '../../sim/events';
import type { Happening } from '../../sim/scenario-state';
import { TICKS_PER_SECOND } from '../../sim/time';
import { ScriptFault } from '../script-fault';
import { actions, moveSequence, triggerState } from './actions';
import { allHold, holds, measures, objectiveState, requiredStates } from './conditions';
import { dataPlot } from './data-plot';
import type { Plot, Sequence, Trigger } from './plot';
import { declarationFault, scriptPlot, type ScriptSeat } from './script-plot';
import { MAX_KEPT, Misuse, own, type Stage } from './stage';

export interface DirectorSeat extends ScriptSeat {
  /** `SEQUENCE/STEP`. */
  firstStep?: string;
  /** A Misuse is a fault of the data, after which all goes on. A ScriptFault has stopped the script. */
  onFault(fault: Misuse | ScriptFault): void;
  onMarker(text: string, node: number): void;
}

const byId = <Value>(entries: [string, Value][]): Map<string, Value> =>
  new Map(entries.toSorted(([a], [b]) => (a < b ? -1 : 1)));

/**
 * Runs a scenario, in one beat each game second. What a beat sets off is heard in the next one, so triggers that
 * fire each other cannot stop the clock.
 */
export class Director {
  /** The triggers and sequences that stop with the script. */
  #scripted = new Set<unknown>();

  constructor(
    readonly stage: Stage,
    private readonly seat: DirectorSeat,
  ) {
    this.#add(dataPlot(stage, (text) => seat.onLog(text, null)));
  }

  async loadScript(): Promise<void> {
    const { script } = this.stage.scenario;
    if (script === undefined || this.stage.state.scriptFailed) return;
    try {
      const plot = await scriptPlot(this.stage, script, this.seat);
      this.#scripted = new Set([...plot.triggers, ...plot.sequences].map(([, part]) => part));
      this.#add(plot);
    } catch (error) {
      this.#takeFault(error, '');
    }
  }

  beat(): void {
    const { stage } = this;
    const { game, state, scenario } = stage;
    const { time } = game.state;
    if (state.outcome) return;
    schedule(game, TICKS_PER_SECOND - (time % TICKS_PER_SECOND), Due.scenario, 0);
    for (const [id, { starts, steps }] of stage.sequences)
      if (!own(state.sequences, id)) moveSequence(stage, id, starts ? (steps.at(0)?.name ?? null) : null);
    for (const [signal, due] of Object.entries(state.timers)) {
      if (due > time) continue;
      actions.stopTimer(stage, { signal });
      actions.signal(stage, { signal });
    }
    for (const id of Object.keys(scenario.objectives)) this.#guarded(id, () => this.#judgeObjective(id));

    const heard = state.happenings.splice(0);
    for (const { type, subject, state: now } of heard) {
      if (type !== 'objective' || (now !== 'done' && now !== 'failed')) continue;
      this.seat.onMarker(`Objective ${now}: ${own(scenario.objectives, subject)?.text ?? subject}`, NONE);
    }
    for (const [id, trigger] of stage.triggers)
      this.#guarded(id, () => this.#hear(id, trigger, heard), trigger);
    stage.eventNode = NONE;
    if (time === 1) this.#skipToFirstStep();
    for (const [id, sequence] of stage.sequences)
      this.#guarded(id, () => this.#advance(id, sequence), sequence);
    this.#guarded('win or lose', () => this.#judgeOutcome());
  }

  #add({ triggers, sequences }: Plot): void {
    this.stage.triggers = byId([...this.stage.triggers, ...triggers]);
    this.stage.sequences = byId([...this.stage.sequences, ...sequences]);
  }

  #judgeObjective(objective: string): void {
    const { stage } = this;
    if (objectiveState(stage, objective) !== 'open') return;
    const state = (['done', 'failed'] as const).find((end) => {
      const conditions = stage.scenario.objectives[objective][end];
      return conditions.length > 0 && allHold(stage, conditions);
    });
    if (state) actions.setObjective(stage, { objective, state });
  }

  #hear(id: string, trigger: Trigger, heard: Happening[]): void {
    const { stage } = this;
    const { state, game } = stage;
    const status = triggerState(stage, id);
    if (!status.on) return;
    for (const event of this.#eventsFor(trigger.when, heard)) {
      if (state.outcome || !triggerState(stage, id).on) return;
      stage.eventNode = event.node;
      const heldBefore = status.held && trigger.when.type === 'conditionsMet';
      status.held = trigger.holds(event);
      if (!status.held || heldBefore) continue;
      status.on = trigger.repeat;
      status.fired++;
      if (state.firings.push({ time: game.state.time, trigger: id }) > MAX_KEPT) state.firings.shift();
      this.seat.onMarker(`Trigger ${id}`, event.node);
      trigger.run(event);
    }
  }

  #eventsFor(when: ScenarioEvent, heard: Happening[]): Happening[] {
    const { stage } = this;
    const second = measures.seconds(stage, {});
    const now = (isDue: boolean): Happening[] =>
      isDue ? [{ type: when.type, player: NONE, node: NONE, subject: '' }] : [];
    if (when.type === 'start') return now(second === 0);
    if (when.type === 'conditionsMet') return now(true);
    if (when.type === 'time') return now(second === Math.ceil(when.seconds));
    if (when.type === 'every') return now(second > 0 && second % when.seconds === 0);
    const ofType = heard.filter(({ type }) => type === when.type);
    if (ofType.length === 0) return ofType;
    if (when.type === 'signal') return ofType.filter(({ subject }) => subject === when.signal);
    if (when.type === 'objective')
      return ofType.filter(({ subject, state }) => subject === when.objective && state === when.state);
    const isInside = stage.insideTest(when.type === 'defeated' ? {} : when);
    const building = 'building' in when ? when.building : undefined;
    return ofType.filter(
      ({ player, node, subject }) =>
        (when.player ?? player + 1) === player + 1 && (building ?? subject) === subject && isInside(node),
    );
  }

  #skipToFirstStep(): void {
    const { stage } = this;
    const [id, name] = this.seat.firstStep?.split('/') ?? [];
    const steps = stage.sequences.get(id)?.steps ?? [];
    const at = steps.findIndex((step) => step.name === name);
    if (at < 0) return;
    stage.isMuted = true;
    for (const step of steps.slice(0, at)) this.#guarded(id, () => step.skip(), stage.sequences.get(id));
    stage.isMuted = false;
    moveSequence(stage, id, name);
  }

  #advance(id: string, { steps }: Sequence): void {
    const { stage } = this;
    const { state, game } = stage;
    for (
      let position = state.sequences[id];
      position.step !== null && !state.outcome;
      position = state.sequences[id]
    ) {
      const name = position.step;
      const at = steps.findIndex((step) => step.name === name);
      if (at < 0)
        throw new Misuse(`it is at the step "${name}", which is gone; put that back, or start again`);
      // A step that moves its own sequence ends its turn, so that a loop takes time.
      if (!steps[at].run(game.state.time - position.since) || state.sequences[id] !== position) return;
      moveSequence(stage, id, steps.at(at + 1)?.name ?? null);
    }
  }

  #judgeOutcome(): void {
    const { stage } = this;
    const { win, lose } = stage.scenario;
    if (requiredStates(stage).includes('failed') || lose.some((one) => holds(stage, one)))
      actions.lose(stage, {});
    else if (win.some((one) => holds(stage, one))) actions.win(stage, {});
  }

  /** `owner` is the trigger or sequence that runs, if one does. */
  #guarded(id: string, run: () => void, owner?: object): void {
    const isScripts = this.#scripted.has(owner);
    if (isScripts && this.stage.state.scriptFailed) return;
    try {
      run();
    } catch (error) {
      const { script = '' } = this.stage.scenario;
      const isMisuse = isScripts && error instanceof Misuse;
      this.#takeFault(
        isMisuse ? declarationFault(this.stage, script, id, `${id}: ${error.message}`) : error,
        id,
      );
    }
  }

  #takeFault(error: unknown, id: string): void {
    if (error instanceof ScriptFault) this.stage.state.scriptFailed = true;
    else if (error instanceof Misuse) error.message = `${id}: ${error.message}`;
    else throw error;
    this.seat.onFault(error);
  }
}
