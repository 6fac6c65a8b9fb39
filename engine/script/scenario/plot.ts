// Triggers and steps in one form, whether they come from the scenario's data or from its script.
import type { ScenarioEvent } from '../../mod/schema/scenario-conditions';
import type { Happening } from '../../sim/scenario-state';

export interface Trigger {
  when: ScenarioEvent;
  repeat: boolean;
  on: boolean;
  holds(event: Happening): boolean;
  run(event: Happening): void;
}

export interface Step {
  name: string;
  /** Whether the sequence may go on, some ticks after it came to the step. It is asked once a game second. */
  run(ticks: number): boolean;
  /** In place of `run`, when a playtest starts at a later step. */
  skip(): void;
}

export interface Sequence {
  starts: boolean;
  steps: Step[];
}

export interface Plot {
  triggers: [string, Trigger][];
  sequences: [string, Sequence][];
}
