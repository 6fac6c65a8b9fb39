import { createBirpc } from 'birpc';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { HostApi } from './api';
import { servePage } from './service';
import { openHost, temporaryFolder } from './testing/test-host';

test('calls that arrive together begin in their order, whether they are loaded early or late', async () => {
  const { host } = await openHost(await temporaryFolder());
  let toHost = (message: unknown) => void message;
  let toPage = toHost;
  onTestFinished(servePage(host, { post: (message) => toPage(message), on: (take) => (toHost = take) }));
  const api = createBirpc<HostApi>({}, { post: (message) => toHost(message), on: (take) => (toPage = take) });
  await api.stopPlaytest();
  const [saving, reading] = [vi.spyOn(host.access, 'check'), vi.spyOn(host.settings, 'read')];

  await Promise.allSettled([api.savePlaytest('game'), api.settings()]);
  expect(saving).toHaveBeenCalledBefore(reading);
});
