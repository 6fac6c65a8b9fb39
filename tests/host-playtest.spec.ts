import { once } from 'node:events';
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
    playtestFrame(frame) {
      seen.frames.push(frame);
      return drawing.done;
    },
    playtestReport: (report) => void seen.reports.push(report),
    playtestRestarted: () => void seen.restarts++,
    playtestFailed: (message) => void seen.failures.push(message),
  });
  const { content } = await host.content();
  const { map, source } = await host.openMap((await host.sampleMaps())[0].path);
  const seats = [{ ...defaultSeats(map, content)[0], ai: 'probe' }];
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

test('the next playtest uses a saved edit, and names it in logs and errors', async ({ serve, folder }) => {
  const { host, seen, start } = await joinHost(await serve(await writeAgentMod(folder, '')));
  await start(1);
  await host.saveScript('probe.ts', agentScript('log("hello"); throw new Error("no luck");'));
  await start('top');

  const place = { file: 'probe.ts', line: 4 };
  await expect
    .poll(() => seen.reports.flatMap(({ errors }) => errors))
    .toEqual([{ ...place, message: expect.stringContaining('no luck') }]);
  expect(seen.reports.flatMap(({ logs }) => logs)).toMatchObject([{ text: 'hello', place }]);

  await host.saveScript('probe.csv', 'name,value\nWOOD,lots\n');
  await expect(start(1)).rejects.toMatchObject({ place: { file: 'probe.csv', line: 2 } });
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
    { file: 'probe.ts', line: 1, message: expect.stringContaining('hung') },
  ]);
  expect(JSON.parse((await waystead('replay', path, '--json')).stdout)).toMatchObject({
    matches: true,
    inputs: 1,
  });
});
