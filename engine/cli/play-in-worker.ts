import { compileQuickJs } from '../host/quickjs';
import { WatchedWorker } from '../host/watchdog/watched-worker';
import { minutes } from '../sim/time';
import { Progress } from './output';
import type { PlayedGame, PlayJob, PlayMessage } from './play-worker';

const toMinutes = (ticks: number): number => Math.round(ticks / minutes(1));

export async function playInWorker(job: Omit<PlayJob, 'quickJs'>): Promise<PlayedGame[]> {
  const quickJs = await compileQuickJs();
  const games: PlayedGame[] = [];
  const progress = new Progress();
  const jobLeft = (): PlayJob => ({
    ...job,
    quickJs,
    setup: { ...job.setup, seed: job.setup.seed + games.length },
    gameCount: job.gameCount - games.length,
  });
  return new Promise<PlayedGame[]>((resolve, reject) => {
    const worker = new WatchedWorker<PlayJob, PlayMessage>('play-worker.cjs', jobLeft, {
      message(message) {
        if (message.type === 'progress') {
          const game = job.gameCount > 1 ? `Game ${games.length + 1} of ${job.gameCount}` : 'Playing';
          progress.show(`${game}: minute ${toMinutes(message.time)} of ${toMinutes(job.end)}`);
        } else if (games.push(message) === job.gameCount) resolve(worker.end().then(() => games));
      },
      failure: reject,
    });
  }).finally(() => progress.clear());
}
