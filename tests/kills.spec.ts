import { spawn } from 'node:child_process';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeNativeMap } from '../engine/formats/native/write-native';
import { readFolder } from '../engine/host/read-folder';
import { loadShippedContent } from '../engine/host/shipped-mods';
import { clientAt } from '../engine/host/testing/socket-client';
import { createMap } from '../engine/map/map-data';
import { expect, test } from './support/fixtures';
import { killWhileEditing, MAP, SCRIPT, writeSmallMod } from './support/kills';
import { CLI, firstLine, processOptions, spawnWaystead, stop } from './support/waystead';

const SHAPE = { width: 128, height: 128, wrapX: false, wrapY: false };

// How much a kill takes is a matter of speed, so the `kills` benchmark judges it.
test('edits reach the disk in mid-stroke and while typing goes on, and outlive a kill', async ({
  folder,
  home,
  page,
}) => {
  const losses = await killWhileEditing({ folder, home }, page, [
    { subject: 'map', after: 500, saves: [], waitsForDisk: true },
    { subject: 'script', after: 500, saves: [100], waitsForDisk: true },
  ]);
  expect(losses.map(({ wasOffered }) => wasOffered)).toEqual([true, true]);
});

test.describe('with Unix’s signals and limits', () => {
  test.skip(process.platform === 'win32');

  test('at 20 moments of a save, the disk holds the old map or the new one', async ({ folder, home }) => {
    const content = await loadShippedContent();
    const maps = [createMap(SHAPE, 0), createMap(SHAPE, 1)];
    const texts = maps.map((map) => writeNativeMap(map, content));
    const server = spawnWaystead({ folder, home }, ['serve']);
    try {
      const host = await clientAt(await firstLine(server.stdout));
      const { path } = await host.saveMap('isle', maps[0]);
      const start = performance.now();
      await host.saveMap(path, maps[1]);
      const length = performance.now() - start;
      for (let moment = 0; moment < 20; moment++) {
        const saved = host.saveMap(path, maps[moment % 2]);
        await sleep((length * moment) / 20);
        // A stopped process leaves the disk as a killed one would, and need not be started again.
        server.kill('SIGSTOP');
        const files = await readFolder(folder);
        server.kill('SIGCONT');
        expect(Object.keys(files)).toEqual(['isle.map.json']);
        expect(texts.indexOf(new TextDecoder().decode(files['isle.map.json']))).not.toBe(-1);
        await saved;
      }
    } finally {
      server.kill('SIGCONT');
      await stop(server);
    }
  });

  test('a disk that takes only part of a file leaves every old one whole', async ({ folder, home }) => {
    await writeSmallMod(folder);
    await mkdir(join(folder, 'out'));
    for (const name of ['a.wmf', 'a.wssave']) await writeFile(join(folder, 'out', name), 'old');
    const before = await readFolder(folder);
    const settings = await readFile(join(home, 'settings.json'), 'utf8');
    // No file may grow past one block.
    const cramped = (...args: string[]) =>
      spawn(
        'sh',
        ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, CLI, ...args],
        processOptions({ folder, home }),
      );
    const refusalOf = (name: string) => ({ message: expect.stringContaining(`${name}: file too large`) });

    const played = text(cramped('play', MAP, '--minutes', '1', '--save', 'out/a.wssave').stderr);
    const server = cramped('serve', '.');
    try {
      const host = await clientAt(await firstLine(server.stdout));
      const { own } = await host.readMods({ versions: [], stamp: '' });
      const [map, long] = [createMap(SHAPE, 0), '// Long\n'.repeat(1000)];
      const writes = [
        { path: 'short.md', bytes: Buffer.from('fits'), replaces: null },
        { path: SCRIPT, bytes: Buffer.from(long), replaces: own.versions[SCRIPT] },
      ];
      const files = [{ path: SCRIPT, bytes: Buffer.from(long), version: null }];
      const { version } = await host.openMap(MAP);
      await expect(host.saveMap(MAP, map, { version })).rejects.toMatchObject(refusalOf('meadow.map.json'));
      await expect(host.exportMap('out/a.wmf', '.wmf', map)).rejects.toMatchObject(refusalOf('a.wmf'));
      await expect(host.writeModFiles(folder, writes)).rejects.toMatchObject(refusalOf(SCRIPT));
      await expect(host.changeSettings({ preferences: { long } })).rejects.toMatchObject(
        refusalOf('settings.json'),
      );
      await expect(
        host.startJournal(crypto.randomUUID(), { kind: 'mod', name: '', mod: folder, files }),
      ).rejects.toMatchObject(refusalOf('.wsjournal'));
      expect(await played).toContain('a.wssave: file too large');
    } finally {
      await stop(server);
    }
    expect(await readFolder(folder)).toEqual(before);
    expect(JSON.parse(await readFile(join(home, 'settings.json'), 'utf8'))).toMatchObject(
      JSON.parse(settings),
    );
  });
});
