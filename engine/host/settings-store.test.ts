import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openHost, temporaryFolder } from './testing/test-host';

test('changes made at once all last to the next start', async () => {
  const root = await temporaryFolder();
  const { api } = await openHost(root);
  await Promise.all([
    api.changeSettings({ theme: 'dark' }),
    api.changeSettings({ preferences: { grid: true } }),
    api.changeSettings({ preferences: { pane: 30 } }),
  ]);
  const next = await openHost(root);
  expect(await next.api.settings()).toEqual({ theme: 'dark', preferences: { grid: true, pane: 30 } });
});

test.each(['{"theme": ', '{"format": 1, "theme": "pink"}'])('settings of %s are set aside', async (text) => {
  const root = await temporaryFolder({ 'home/settings.json': text });
  const { api } = await openHost(root);
  expect((await api.settings()).theme).toBe('system');
  await api.changeSettings({ theme: 'light' });
  expect((await api.settings()).theme).toBe('light');
  expect(await readFile(join(root, 'home/settings.json.unreadable'), 'utf8')).toBe(text);
});
