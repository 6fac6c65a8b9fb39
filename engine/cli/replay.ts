import { readSaveFile } from '../host/save-files';
import { checkReplayable } from '../lab/saves/save-file';
import { hashBytes } from '../lab/state-codec';
import { InputError } from '../map/input-error';
import { counted } from '../util/words';
import { keptContent } from './kept-content';
import { type OutputOptions, printResult } from './output';
import { playInWorker } from './play-in-worker';

export async function replay(file: string, options: OutputOptions): Promise<void> {
  const saved = await readSaveFile(file);
  checkReplayable(file, saved);
  const { mods, setup, moment } = saved;
  const [{ result }] = await playInWorker({
    mods,
    content: keptContent(mods),
    setup,
    history: { from: null, upcoming: moment.inputs },
    saveFile: file,
    end: moment.time,
    gameCount: 1,
    explain: false,
    advise: false,
    save: false,
    stopsAtWin: false,
  });
  const { hash, gameSeconds } = result;
  const savedHash = hashBytes(moment.snapshot);
  const matches = hash === savedHash;
  printResult(options, { hash, savedHash, matches, gameSeconds, inputs: moment.inputs.length }, () => [
    `Replayed ${counted(Number((gameSeconds / 60).toFixed(1)), 'game minute')}. Entries in the log: ${moment.inputs.length}.`,
    `Hash ${hash}${matches ? ', as saved' : ''}`,
  ]);
  if (!matches)
    throw new InputError(file, `the replay ends on the hash ${hash}, but the save holds ${savedHash}`);
}
