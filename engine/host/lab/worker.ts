import { setFlagsFromString } from 'node:v8';
import { InputError } from '../../map/input-error';
import type { History } from '../../lab/match-types';
import type { Outcome } from '../../lab/tournament/outcome';
import type { Plan } from '../../lab/tournament/plan';
import { playGame } from '../../lab/tournament/play-game';
import type { World } from '../../lab/tournament/sources';
import { setUpTask, type Task } from '../../lab/tournament/task';
import { GameThread } from '../watchdog/game-thread';
import type { MatchJob } from '../watchdog/protocol';

export interface LabJob extends MatchJob {
  plan: Plan;
  worlds: World[];
  /** The first. The others come as orders, so that the thread stays warm. */
  task: Task;
}

// Each full collection throws compiled code away, so a long series trades some memory for fewer of them.
setFlagsFromString('--heap-growing-percent=200');

const FROM_THE_START: History = { from: null, upcoming: [] };
const thread = new GameThread<LabJob, Outcome>();

async function play(task: Task, history: History): Promise<void> {
  let outcome: Outcome;
  try {
    const { content, setup, end } = setUpTask(thread.job.plan, thread.job.worlds, task);
    const match = await thread.open(setup, history, content);
    outcome = playGame(match, end, (tick) => thread.playUntil(match, tick));
    match.release();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    outcome = { error: error.message };
  }
  thread.restartFrom(FROM_THE_START);
  thread.send(outcome);
}

thread.run(() => play(thread.job.task, thread.job.history));
thread.port.on('message', (task: Task) => thread.run(() => play(task, FROM_THE_START)));
