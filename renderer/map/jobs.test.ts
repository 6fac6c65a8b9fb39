import { expect, test } from 'vitest';
import { unlessCancelled } from '../../engine/map/work';
import { Jobs } from './jobs.svelte';

function* waitFor(isOver: () => boolean) {
  while (!isOver()) yield 0.5;
}

test('a short job is done at once, and those behind a long one wait for it', async () => {
  const jobs = new Jobs();
  const done: string[] = [];
  const note = (name: string) =>
    jobs.add(
      name,
      waitFor(() => done.push(name) > 0),
    );
  note('short');
  expect(done).toEqual(['short']);

  let isOver = false;
  jobs.add(
    'long',
    waitFor(() => isOver),
  );
  note('behind');
  expect([done.length, jobs.current]).toEqual([1, { title: 'long', share: 0.5, isCancelled: false }]);
  isOver = true;
  await expect.poll(() => jobs.current).toBeUndefined();
  expect(done).toEqual(['short', 'behind']);
});

test('cancelling stops the job in hand and drops those that wait, but not a later one', () => {
  const jobs = new Jobs();
  const done: string[] = [];
  jobs.add('endless', unlessCancelled(waitFor(() => false)));
  jobs.add(
    'dropped',
    waitFor(() => done.push('dropped') > 0),
  );
  jobs.cancel();
  jobs.add(
    'later',
    waitFor(() => done.push('later') > 0),
  );
  jobs.finishNow();
  expect([done, jobs.current]).toEqual([['later'], undefined]);
});
