import { Timeline } from '../../lab/history/timeline';
import { GameThread } from '../watchdog/game-thread';
import { LiveGame } from './live-game';
import type { FromPlaytest, PlaytestJob, ToPlaytest } from './messages';
import { SnapshotFile } from './snapshot-file';

/** Real time: about what a restart after a hang has to play again. */
const CHECKPOINT_MS = 10_000;

const thread = new GameThread<PlaytestJob, FromPlaytest>();

thread.run(async () => {
  const { job } = thread;
  const timeline: Timeline = await Timeline.open(job, {
    open: (content, history) => thread.open(job.setup, history, content),
    store: new SnapshotFile(job.folder),
    onCourse(history, logs) {
      thread.restartFrom(history);
      thread.send({ type: 'runs', logs });
    },
  });
  const game = new LiveGame(timeline, job.logs ? undefined : job.content, thread.send, thread.tentatively);
  await timeline.seek(Math.max(job.resumeAt, timeline.match.time));

  let checkpointTime = timeline.match.time;
  setInterval(() => {
    if (timeline.match.time === checkpointTime) return;
    checkpointTime = timeline.match.time;
    timeline.tellCourse();
  }, CHECKPOINT_MS);

  thread.port.on('message', (order: ToPlaytest) => game.receive(order));
  thread.send({ type: 'started' });
  await game.play();
});
