import { workerData } from 'node:worker_threads';
import { createMatch } from '../../lab/match';
import { runWatched } from '../watched-worker';
import { LiveGame } from './live-game';
import type { FromPlaytest, MatchJob, ToPlaytest } from './messages';

runWatched<FromPlaytest>(async (send, port) => {
  const { content, setup, quickJs } = workerData as MatchJob;
  const game = new LiveGame(await createMatch(content, setup, quickJs), setup.map, send);
  port.on('message', (order: ToPlaytest) => game.receive(order));
  send({ type: 'started' });
});
