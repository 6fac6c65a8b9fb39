import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { WebSocket } from 'ws';
import { clientOn } from '../../engine/host/testing/socket-client';
import { firstLine, type Folders, runWaystead, stop } from '../support/waystead';

/** As in a user's terminal: nothing leads back to the checkout, or to the npm script that runs these tests. */
export const userOptions = ({ folder, home }: Folders) => ({
  cwd: folder,
  env: {
    ...Object.fromEntries(
      Object.entries(process.env).filter(
        ([name]) =>
          !/^(npm_(command|lifecycle|package|config_local_prefix)|NODE_PATH|DISPLAY|NO_COLOR)/.test(name),
      ),
    ),
    WAYSTEAD_HOME: home,
  },
});

/** Rejects, with the output, unless the program succeeds. */
export const run = async (program: string, args: string[], options: object) =>
  (await promisify(execFile)(program, args, { ...options, encoding: 'utf8' })).stdout;

/** Between them, these commands use each kind of file in a build. */
export async function checkCommandLine(program: string, folders: Folders) {
  const waystead = (...args: string[]) => run(program, args, userOptions(folders));
  const json = async (...args: string[]) => JSON.parse(await waystead(...args, '--json'));

  expect((await json('new', 'my ai', '--template', 'ai')).files).toContain('mod.json');
  expect((await json('lint', 'my ai')).problems).toEqual([]);
  expect((await json('pack', 'my ai', '--out', 'mine.wsmod')).id).toBe('my-ai');

  const game = ['play', 'mine.wsmod', '--minutes', '3'];
  const inCheckout = JSON.parse((await runWaystead(folders, [...game, '--json'])).stdout);
  expect((await json(...game)).hash).toBe(inCheckout.hash);
  await waystead('generate', 'small.map.json', '--size', '64x64', '--players', '2');
  expect((await json('tournament', 'small.map.json', '--games', '2', '--minutes', '1')).games).toHaveLength(
    2,
  );

  await expect(waystead('info', 'gone.swd')).rejects.toMatchObject({ code: 1 });
  await expect(waystead('play')).rejects.toMatchObject({ code: 2 });

  const server = spawn(program, ['serve'], userOptions(folders));
  try {
    const url = new URL(await firstLine(server.stdout));
    const script = /<script[^>]* src="(.+?)"/.exec(await (await fetch(url)).text())![1];
    expect((await fetch(new URL(script, url))).headers.get('Content-Type')).toContain('javascript');
    const socket = new WebSocket(`ws://${url.host}${url.pathname}engine`, { origin: url.origin });
    await once(socket, 'open');
    const host = clientOn(socket, { modChanged() {} });
    const [sample] = await host.sampleMaps();
    expect((await host.openMap(sample.path)).map.info.name).toBe('Twin Rivers');
  } finally {
    await stop(server);
  }
}
