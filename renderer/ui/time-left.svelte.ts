import { inNextTask, SLICE_MILLISECONDS } from './slices';

let deadline: number | undefined;
let turn = $state(0);

/** Shares one slice among the effects of a task. One that is refused runs again in the next task. */
export function hasTimeLeft(): boolean {
  if (deadline === undefined) {
    deadline = performance.now() + SLICE_MILLISECONDS;
    inNextTask(() => {
      deadline = undefined;
      turn++;
    });
  }
  if (performance.now() < deadline) return true;
  void turn;
  return false;
}
