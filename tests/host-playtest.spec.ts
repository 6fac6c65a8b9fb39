import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import type { PlaytestReport, Speed } from '../engine/host/playtest/api';
import { clientOn } from '../engine/host/testing/socket-client';
import type { MatchSetup } from '../engine/lab/match-types';
import { defaultSeats } from '../engine/lab/seats';
import type { ViewFrame } from '../engine/lab/view/scene-types';
import { minutes } from '../engine/sim/time';
import { expect, test } from './support/fixtures';
import { agentScript, ENDLESS_LOOP, writeAgentMod } from './support/test-agent';

/** A page that plays the sample map with the test's AI, and notes what it is told. */
async function joinHost(url: string) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}engine`, { origin: new URL(url).origin });
  await once(socket, 'open');
  const seen = {
    frames: [] as ViewFrame[],
    reports: [] as PlaytestReport[],
    failures: [] as string[],
    restarts: 0,
  };
  const drawing = { done: Promise.resolve() };
  const host = clientOn(socket, {
    modChanged() {},
    playtestFrame(frame) {
      seen.frames.push(frame);
      return drawing.done;
    },
    playtestReport: (report) => void seen.reports.push(report),
    playtestRestarted: () => void seen.restarts++,
    playtestFailed: (message) => void seen.failures.push(message),
  });
  const { content } = await host.readMods({ versions: [], stamp: '' });
  const { map, source } = await host.openMap((await host.sampleMaps())[0].path);
  const seats = [{ ...defaultSeats(map, content!)[0], ai: 'probe' }];
  const setup: MatchSetup = { mapFile: source, map, seats, seed: 1, start: 'headquarters', router: 'table' };
  const start = (speed: Speed) => host.startPlaytest(setup, speed);
  return { host, seen, drawing, start, time: () => seen.reports.at(-1)?.time ?? -1 };
}

test('a playtest starts paused, runs, and sends no frame before the last is drawn', async ({
  serve,
  folder,
}) => {
  const { host, seen, drawing, start, time } = await joinHost(await serve(await writeAgentMod(folder, '')));
  let finishDrawing = () => {};
  drawing.done = new Promise((done) => (finishDrawing = done));
  await start(0);
  await expect.poll(time).toBe(0);
  expect(seen.reports[0].players).toMatchObject([{ slot: 1, buildings: 1 }]);

  await host.setSpeed('top');
  await expect.poll(time).toBeGreaterThan(minutes(1));
  expect(seen.frames).toMatchObject([{ time: 0 }]);

  await host.setSpeed(0);
  finishDrawing();
  await expect
    .poll(() => Math.floor(seen.frames.at(-1)!.time) === time() && seen.reports.at(-1)?.actualSpeed)
    .toBe(0);
  expect(seen.failures).toEqual([]);
});

test('a saved edit reaches the running playtest, and is named in logs and errors', async ({
  serve,
  folder,
}) => {
  const root = await writeAgentMod(folder, '');
  const { host, seen, start } = await joinHost(await serve(root));
  await start('top');
  const place = { file: `${root}/probe.ts`, line: 4 };
  await writeFile(place.file, agentScript('log("hello"); throw new Error("no luck");'));
  expect(await host.reloadPlaytest(false)).toEqual({ outcome: 'applied', files: 'probe.ts' });

  await expect
    .poll(() => seen.reports.flatMap(({ errors }) => errors))
    .toEqual([{ ...place, message: expect.stringContaining('no luck') }]);
  expect(seen.reports.flatMap(({ logs }) => logs)).toMatchObject([{ text: 'hello', place }]);

  await writeFile(join(root, 'probe.csv'), 'name,value\nWOOD,lots\n');
  await expect(start(1)).rejects.toMatchObject({ place: { file: `${root}/probe.csv`, line: 2 } });
});

test('a hung playtest can be stopped, and otherwise goes on without the script', async ({
  serve,
  waystead,
  folder,
}) => {
  const { host, seen, start, time } = await joinHost(await serve(await writeAgentMod(folder, ENDLESS_LOOP)));
  await start('top');
  await expect.poll(time).toBe(0);
  await host.stopPlaytest();
  await expect(host.savePlaytest('none')).rejects.toMatchObject({
    message: expect.stringContaining('no game is running'),
  });

  await start(4);
  // So that the save is asked for while the script hangs.
  await new Promise((done) => setTimeout(done, 1000));
  const path = await host.savePlaytest('hung');
  await host.setSpeed(0);
  expect(seen).toMatchObject({ failures: [], restarts: 1 });
  expect(seen.reports.flatMap(({ errors }) => errors)).toEqual([
    { file: expect.stringMatching(/probe\.ts$/), line: 4, message: expect.stringContaining('hung') },
  ]);
  expect(JSON.parse((await waystead('replay', path, '--json')).stdout)).toMatchObject({
    matches: true,
    inputs: 1,
  });
});

test('an edit that hangs as it loads is dropped, and all runs outlive the restart', async ({
  serve,
  waystead,
  folder,
}) => {
  const root = await writeAgentMod(folder, '');
  const { host, seen, start, time } = await joinHost(await serve(root));
  const status = () => seen.reports.at(-1)?.timeline;
  const save = (text: string) =>
    writeFile(join(root, 'probe.ts'), text).then(() => host.reloadPlaytest(false));
  await start(0);
  const far = host.jumpPlaytest({ to: minutes(600_000) });
  await expect.poll(() => status()?.jump?.time).toBeGreaterThan(minutes(5));
  await host.cancelJump();
  expect(await far).toMatchObject({ outcome: 'cancelled' });

  await host.jumpPlaytest({ to: minutes(3) });
  await save(agentScript('Math.random();'));
  await host.jumpPlaytest({ by: minutes(2) });
  expect(await save(`${ENDLESS_LOOP}\n${agentScript('')}`)).toMatchObject({
    outcome: 'broken',
    error: { file: `${root}/probe.ts`, line: 1 },
  });

  const reports = seen.reports.length;
  await expect.poll(() => seen.reports.length > reports && status()?.start).toBe(0);
  expect([seen.restarts, time()]).toEqual([1, minutes(5)]);
  expect(status()).toMatchObject({ run: 2, runs: [{ id: 1 }, { id: 2, branchedAt: minutes(3) }] });
  expect(await host.jumpPlaytest({ run: 1, to: minutes(4) })).toEqual({
    outcome: 'reached',
    time: minutes(4),
  });
  await host.jumpPlaytest({ run: 2, to: minutes(1) });
  const { stdout } = await waystead('replay', await host.savePlaytest('kept', 'run'), '--json');
  expect(JSON.parse(stdout)).toMatchObject({ matches: true, inputs: 1, gameSeconds: 300 });
  expect([seen.failures, seen.reports.flatMap(({ errors }) => errors)]).toEqual([[], []]);
});
