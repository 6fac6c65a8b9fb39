import type { Page } from '@playwright/test';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  /** Microseconds of the thread's own CPU time. */
  tdur?: number;
  args?: { name?: string };
}

const CATEGORIES = ['disabled-by-default-devtools.timeline', 'devtools', '__metadata'];

async function traceOf(page: Page, action: () => Promise<unknown>): Promise<TraceEvent[]> {
  const session = await page.context().newCDPSession(page);
  const events: TraceEvent[] = [];
  session.on('Tracing.dataCollected', ({ value }) =>
    value.forEach((event) => events.push(event as unknown as TraceEvent)),
  );
  await session.send('Tracing.start', {
    traceConfig: { includedCategories: CATEGORIES, excludedCategories: ['*'] },
  });
  await action();
  await Promise.all([
    new Promise((done) => session.once('Tracing.tracingComplete', done)),
    session.send('Tracing.end'),
  ]);
  await session.detach();
  return events;
}

/**
 * The tasks of the page's main thread during an action, in CPU milliseconds, which other load hardly alters.
 * Those in which the test driver searches the page are left out. Its keys and clicks arrive in tasks of their own.
 */
export async function tasksDuring(
  page: Page,
  action: () => Promise<unknown>,
): Promise<{ longest: number; total: number }> {
  const traceEvents = await traceOf(page, action);
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const mains = new Set(traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const own = traceEvents.filter((event) => mains.has(threadOf(event)));
  const driven = own.filter(({ name }) => name.includes('DispatchProtocolCommand')).map(({ ts }) => ts);
  const tasks = own
    .filter(({ name, ts, dur = 0 }) => name === 'RunTask' && !driven.some((at) => at >= ts && at <= ts + dur))
    .map(({ tdur = 0 }) => tdur / 1000);
  if (tasks.length === 0) throw new Error('The trace holds no task of the page');
  return {
    longest: tasks.reduce((most, task) => Math.max(most, task)),
    total: tasks.reduce((sum, task) => sum + task),
  };
}
