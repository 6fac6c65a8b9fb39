import { Session } from 'node:inspector';
import type { Worker } from 'node:worker_threads';
import { type Hang, WHERE_IS_SCRIPT } from './protocol';

const PATIENCE_MS = 3000;

/**
 * The line that a hung thread's script is at. Such a thread hears no message, but the inspector can interrupt it. The
 * session is inside this process, and opens no port. The thread must be ended afterwards.
 */
export function findHang({ threadId }: Worker): Promise<Hang['at']> {
  const session = new Session();
  let timer: NodeJS.Timeout;
  return new Promise<Hang['at']>((resolve) => {
    timer = setTimeout(() => resolve(undefined), PATIENCE_MS);
    session.connect();
    session.on('NodeWorker.attachedToWorker', ({ params: { sessionId, workerInfo } }) => {
      // Only the title names the thread: `workerId` counts those that this session has met.
      if (/\d+/.exec(workerInfo.title)?.[0] !== String(threadId)) return;
      const params = { expression: `${WHERE_IS_SCRIPT}()`, returnByValue: true };
      const message = JSON.stringify({ id: 1, method: 'Runtime.evaluate', params });
      session.post('NodeWorker.sendMessageToWorker', { sessionId, message });
    });
    session.on('NodeWorker.receivedMessageFromWorker', ({ params: { message } }) => {
      const reply = JSON.parse(message) as { result?: { result: { value?: Hang['at'] | null } } };
      resolve(reply.result?.result.value ?? undefined);
    });
    session.post(
      'NodeWorker.enable',
      { waitForDebuggerOnStart: false },
      (error) => error && resolve(undefined),
    );
  })
    .catch(() => undefined)
    .finally(() => {
      clearTimeout(timer);
      session.disconnect();
    });
}
