import { createBirpc } from 'birpc';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { HostApi } from './api';
import { servePage } from './service';
import { openHost, temporaryFolder } from './testing/test-host';

test('a cancel does not overtake the save that arrives with it', async () => {
  const { host } = await openHost(await temporaryFolder());
  let toHost = (message: unknown) => void message;
  let toPage = toHost;
  onTestFinished(servePage(host, { post: (message) => toPage(message), on: (take) => (toHost = take) }));
  const api = createBirpc<HostApi>({}, { post: (message) => toHost(message), on: (take) => (toPage = take) });
  await api.stopPlaytest();
  const [prepare, cancel] = [vi.spyOn(host.writes, 'prepare'), vi.spyOn(host.writes, 'cancel')];

  await Promise.allSettled([api.savePlaytest('game'), api.cancelWriting('game')]);
  expect(prepare).toHaveBeenCalledBefore(cancel);
});
