import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, type Page } from '@playwright/test';
import { readMapFile } from '../../engine/host/map-files';
import { readFolder } from '../../engine/host/read-folder';
import type { Leftover } from '../../engine/host/recovery/api';
import { EarlierVersions } from '../../engine/host/recovery/earlier-versions';
import { journalPath, readJournal } from '../../engine/host/recovery/journal-file';
import { listLeftovers } from '../../engine/host/recovery/leftovers';
import { loadShippedContent } from '../../engine/host/shipped-mods';
import { launchDesktop } from './desktop';
import { whyNoDesktop } from './runtime';
import { mapPage } from './map-page';
import { playPage, writeMeadow } from './play-page';
import { firstLine, type Folders, spawnWaystead } from './waystead';
import type { Loss } from './loss';

export const SCRIPT = 'ai/notes.ts';
export const MAP = 'maps/meadow.map.json';
const SIDE = 32;

export interface Kill {
  subject: 'script' | 'map';
  /** Milliseconds of editing without a pause. */
  after: number;
  /** The moments, within those, at which the user saves. */
  saves: number[];
  /** Editing then goes on until one more edit is on the disk, and that edit must outlive the kill. */
  waitsForDisk?: boolean;
}

/** An edit that the user has seen, and the way to tell whether it is still there. */
type Seen = { at: number; isIn: (state: State) => boolean };
type State = { text: string; heights: Uint8Array };

export async function writeSmallMod(folder: string) {
  for (const inner of ['ai', 'maps']) await mkdir(join(folder, inner));
  const manifest = { format: 1, id: 'mine', name: 'Mine', version: '1.0.0', dependencies: { base: '*' } };
  await writeFile(join(folder, 'mod.json'), JSON.stringify(manifest));
  await writeFile(join(folder, SCRIPT), 'export {};\n// ');
  await writeMeadow(join(folder, 'maps'), [[16, 16]]);
}

export async function openMeadow(page: Page) {
  await page.keyboard.press('ControlOrMeta+P');
  await page.getByPlaceholder('Type the name of a script').fill(MAP);
  await page.keyboard.press('Enter');
  await mapPage(page).still();
}

/** The desktop app where it can run, and otherwise `serve` with this page. */
async function start(folders: Folders, page: Page) {
  if (whyNoDesktop() === undefined) {
    const desktop = await launchDesktop(folders, ['.']);
    await desktop.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1000, 600));
    return desktop;
  }
  const server = spawnWaystead(folders, ['serve', '.']);
  const exited = new Promise((done) => server.once('exit', done));
  const kill = () => (server.kill('SIGKILL'), exited);
  const tab = await page.context().newPage();
  await tab.goto(await firstLine(server.stdout));
  return { page: tab, killer: () => Promise.resolve(kill), close: () => kill().then(() => tab.close()) };
}

/** Throws unless every file opens. With `withJournals`, gives what recovering them should bring. */
async function stateOnDisk({ folder, home }: Folders, withJournals: boolean) {
  expect(Object.keys(await readFolder(folder))).toEqual([SCRIPT, MAP, 'mod.json']);
  const { map } = await readMapFile(join(folder, MAP), await loadShippedContent([folder]));
  const state = { text: await readFile(join(folder, SCRIPT), 'utf8'), heights: map.heights };
  JSON.parse(await readFile(join(home, 'settings.json'), 'utf8'));
  const versions = new EarlierVersions(home);
  for (const file of [join(folder, SCRIPT), join(folder, MAP)])
    for (const { id } of await versions.list(file)) await versions.read(file, id);
  if (!withJournals) return { state, leftovers: [] };

  const ids = (await readdir(join(home, 'recovery')).catch(() => [])).filter((name) =>
    name.endsWith('.wsjournal'),
  );
  const works = await Promise.all(ids.map((name) => readJournal(journalPath(home, name.split('.')[0]))));
  for (const work of works) {
    if (work.kind === 'map') state.heights = work.map.heights;
    else state.text = new TextDecoder().decode(work.files[0].bytes);
  }
  return { state, leftovers: await listLeftovers(home) };
}

/** Gives the first edit from now on, once the disk holds it. */
async function nextEditOnDisk(folders: Folders, seen: Seen[]) {
  const now = Date.now();
  const next = () => seen.find(({ at }) => at > now);
  await expect(async () => {
    const { state } = await stateOnDisk(folders, true);
    expect(next()?.isIn(state), 'an edit reaches the disk while editing goes on').toBe(true);
  }).toPass({ timeout: 30_000, intervals: [200] });
  return next();
}

/** Gives the function that makes one more edit. */
async function beginEditing(page: Page, subject: Kill['subject'], before: State, seen: Seen[]) {
  if (subject === 'script') {
    await playPage(page).openScript(SCRIPT);
    await page.keyboard.press('ControlOrMeta+End');
    let typed = before.text;
    return async () => {
      const [at, text] = [Date.now(), (typed += `${typed.length} `)];
      await page.keyboard.insertText(text.slice(text.lastIndexOf(' ', text.length - 2) + 1));
      seen.push({ at, isIn: (state) => state.text.startsWith(text) });
      await sleep(20);
    };
  }
  await openMeadow(page);
  const editor = mapPage(page);
  // One way only, so that a later height holds the earlier ones.
  const sign = Math.max(...before.heights) > 20 ? -1 : 1;
  await editor.choose(sign > 0 ? 'Raise' : 'Lower');
  const box = (await editor.canvas.boundingBox())!;
  const reached = before.heights.slice();
  let step = 0;
  return async () => {
    let at = Date.now();
    const [right, down] = [Math.cos(step / 3) * 110, Math.sin(step / 3) * 70];
    await page.mouse.move(box.x + box.width / 2 + right, box.y + box.height / 2 + down);
    if (step++ === 0) {
      // Nothing is edited until the button is down.
      at = Date.now();
      await page.mouse.down();
    }
    const { x, y, height } = await editor.node().catch(() => ({ x: 0, y: 0, height: reached[0] }));
    const node = y * SIDE + x;
    if (height === reached[node]) return;
    reached[node] = height;
    seen.push({ at, isIn: ({ heights }) => (heights[node] - height) * sign >= 0 });
  };
}

/**
 * Starts the app on a small mod, edits and saves, and kills it; once for each kill. Each start recovers and saves what
 * the last one left, and `null` does only that.
 */
export async function killWhileEditing(folders: Folders, browserPage: Page, kills: (Kill | null)[]) {
  await writeSmallMod(folders.folder);
  const losses: Loss[] = [];
  let left = await stateOnDisk(folders, true);
  for (const kill of kills) {
    const app = await start(folders, browserPage);
    const { page } = app;
    try {
      await mapPage(page).status.waitFor();
      if (left.leftovers.length > 0) {
        await page.getByRole('button', { name: 'Recover', exact: true }).click();
        await expect(page).toHaveTitle(/^•/);
        await page.getByRole('dialog').waitFor({ state: 'detached' });
        await page.getByText('are back, and not saved yet').waitFor();
        await saveRecovered(page, left.leftovers[0]);
      }
      expect((await stateOnDisk(folders, false)).state).toEqual(left.state);
      if (!kill) continue;

      const seen: Seen[] = [];
      const editOnce = await beginEditing(page, kill.subject, left.state, seen);
      const killNow = await app.killer();
      let [killedAt, slowest] = [0, 0];
      const edit = () => {
        const sentAt = Date.now();
        return editOnce().finally(() => (slowest = Math.max(slowest, (killedAt || Date.now()) - sentAt)));
      };
      await edit();
      const [begun, saves] = [Date.now(), kill.saves.toSorted((a, b) => a - b)];
      const editing = (async () => {
        while (!killedAt) {
          await edit();
          if (!(saves[0] < Date.now() - begun)) continue;
          saves.shift();
          await page.keyboard.press('ControlOrMeta+S');
        }
      })().catch((error: unknown) => expect(killedAt, String(error)).not.toBe(0));
      await sleep(kill.after);
      const awaited = kill.waitsForDisk ? await nextEditOnDisk(folders, seen) : undefined;
      killedAt = Date.now();
      await killNow();
      await app.close();
      await editing;

      left = await stateOnDisk(folders, true);
      if (awaited) expect(awaited.isIn(left.state), 'the edit outlives the kill').toBe(true);
      const oldest = seen.find(({ at, isIn }) => at < killedAt && !isIn(left.state));
      losses.push({
        subject: kill.subject,
        edits: seen.length,
        slowest,
        lost: killedAt - (oldest?.at ?? killedAt),
        wasOffered: left.leftovers.length > 0,
      });
    } finally {
      await app.close();
    }
  }
  return losses;
}

/** A kill in the middle of a save leaves a journal that began from the file before. The user keeps its edits. */
async function saveRecovered(page: Page, { files }: Leftover) {
  await page.keyboard.press('ControlOrMeta+S');
  if (files[0].state === 'changed')
    await page.getByRole('dialog').getByRole('button', { name: 'Keep mine' }).click();
  await expect(page).not.toHaveTitle(/^•/);
}
