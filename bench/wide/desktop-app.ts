import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { WebSocket } from 'ws';
import { BUNDLE_FOLDER } from '../../engine/host/install-paths';
import { findRuntime, openDisplay } from '../../tests/support/runtime';
import { stop } from '../../tests/support/processes';
import { type Cost, PLAIN_ENV } from '../measure';

type Call = <Reply>(method: string, params?: object, sessionId?: string) => Promise<Reply>;

const MAP_CANVAS = 'canvas[aria-label="Map"]';
const UNDO = '[data-command="map.undo"]';

export interface DesktopApp {
  /** From the launch to the first frame of the map. */
  launch: Cost;
  /** Drags the pointer over the map, and takes the stroke back. Gives the time from the launch to the changed map. */
  stroke: () => Promise<number>;
  /** Runs an expression in the page, and waits for its promise. */
  evaluate: (expression: string) => Promise<unknown>;
  /** Of all its processes together. Memory is known only on Linux. */
  usage: () => Promise<Omit<Cost, 'ms'>>;
}

/** An expression that waits until the page has such an element, and gives the time. */
export const whenShown = (selector: string): string => `new Promise((done) => {
  const look = () => document.querySelector(${JSON.stringify(selector)}) && done(Date.now());
  new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
  look();
})`;

/** The DevTools protocol, bare: a test driver would add its own start to the app's. */
async function connect(address: string): Promise<Call> {
  const socket = new WebSocket(address).on('error', () => {});
  await once(socket, 'open');
  const waiting: { done: (reply: never) => void; fail: (error: Error) => void }[] = [];
  socket.on('message', (data: Buffer) => {
    const { id, result } = JSON.parse(data.toString()) as { id?: number; result: never };
    if (id !== undefined) waiting[id].done(result);
  });
  socket.on('close', () => waiting.forEach(({ fail }) => fail(new Error('the app ended, or took too long'))));
  return (method, params, sessionId) =>
    new Promise((done, fail) => {
      socket.send(JSON.stringify({ id: waiting.push({ done, fail }) - 1, method, params, sessionId }));
    });
}

/** Without what processes share, which would be counted for each. */
const megabytesOf = (pid: number): number =>
  process.platform === 'linux'
    ? Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024
    : NaN;

async function pageOf(call: Call): Promise<string> {
  for (;;) {
    const { targetInfos } = await call<{ targetInfos: { targetId: string; title: string }[] }>(
      'Target.getTargets',
    );
    const page = targetInfos.find(({ title }) => title.includes('Waystead'));
    if (page)
      return (
        await call<{ sessionId: string }>('Target.attachToTarget', { targetId: page.targetId, flatten: true })
      ).sessionId;
    await new Promise((done) => setTimeout(done, 40));
  }
}

export async function withDesktopApp<Result>(
  map: string,
  home: string,
  work: (app: DesktopApp) => Result | Promise<Result>,
): Promise<Result> {
  const display = await openDisplay();
  const launchedAt = Date.now();
  // Chromium's sandbox refuses to run as root.
  const flags = ['--remote-debugging-port=0', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const child = spawn(findRuntime()!, [...flags, BUNDLE_FOLDER, map], {
    env: { ...PLAIN_ENV, ...display.env, WAYSTEAD_HOME: home },
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: 300_000,
  });
  try {
    const address = await new Promise<string>((done, fail) => {
      createInterface(child.stderr).on(
        'line',
        (line) => line.includes('ws://') && done(line.slice(line.indexOf('ws://'))),
      );
      child.on('exit', () => fail(new Error('the app ended before it had started')));
    });
    const call = await connect(address);
    const session = await pageOf(call);
    const evaluate = async (expression: string): Promise<unknown> =>
      (
        await call<{ result: { value: unknown } }>(
          'Runtime.evaluate',
          { expression, awaitPromise: true },
          session,
        )
      ).result.value;
    const usage: DesktopApp['usage'] = async () => {
      const { processInfo } = await call<{ processInfo: { id: number; cpuTime: number }[] }>(
        'SystemInfo.getProcessInfo',
      );
      return {
        cpuMs: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0),
        megabytes: processInfo.reduce((sum, { id }) => sum + megabytesOf(id), 0),
      };
    };
    const stroke: DesktopApp['stroke'] = async () => {
      const box = await evaluate(
        `JSON.stringify(document.querySelector('${MAP_CANVAS}').getBoundingClientRect())`,
      );
      const { x, y, width, height } = JSON.parse(String(box)) as DOMRect;
      const changed = evaluate(whenShown(`${UNDO}:enabled`));
      await Promise.all(
        ['mousePressed', 'mouseMoved', 'mouseReleased'].map((type, step) => {
          const place = { x: x + width / 2 + (step > 0 ? 100 : 0), y: y + height / 2 };
          return call('Input.dispatchMouseEvent', { type, ...place, button: 'left', clickCount: 1 }, session);
        }),
      );
      const changedAt = Number(await changed);
      // With unsaved edits, the app would refuse to end.
      await evaluate(`document.querySelector('${UNDO}').click(), ${whenShown(`${UNDO}:disabled`)}`);
      return changedAt - launchedAt;
    };
    const shownAt = Number(await evaluate(whenShown(`${MAP_CANVAS}[data-frames]`)));
    return await work({ launch: { ms: shownAt - launchedAt, ...(await usage()) }, stroke, evaluate, usage });
  } finally {
    await stop(child);
    await display.close();
  }
}
