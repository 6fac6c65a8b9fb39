import { GameThread } from '../watchdog/game-thread';
import type { MatchJob } from '../watchdog/protocol';
import { LiveGame } from './live-game';
import type { FromPlaytest, ToPlaytest } from './messages';

/** Real time: about what a restart after a hang has to play again. */
const SNAPSHOT_MS = 10_000;

const thread = new GameThread<MatchJob, FromPlaytest>();

thread.run(async () => {
  const { setup, history } = thread.job;
  const match = await thread.open();
  thread.playUntil(match, history.upcoming.at(-1)?.time ?? 0);

  let snapshotTime = match.time;
  setInterval(() => {
    if (match.time === snapshotTime) return;
    snapshotTime = match.time;
    thread.restartFrom({ from: match.moment(), upcoming: [] });
  }, SNAPSHOT_MS);

  const game = new LiveGame(match, setup.map, thread.send);
  thread.port.on('message', (order: ToPlaytest) => game.receive(order));
  thread.send({ type: 'started' });
});
