import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { encodeData } from '../../engine/lab/state-codec';
import { journalPath, readJournal } from '../../engine/host/recovery/journal-file';
import { Journals } from '../../engine/host/recovery/journals';
import { temporaryFolder } from '../../engine/host/testing/test-host';
import { toolBench } from '../map/tools/testing/tool-bench';
import { DELAY_MILLISECONDS, Journal, RETRY_MILLISECONDS } from './journal';
import { mapSource, modSource } from './work-sources';

const FACTS = { name: 'Isle', mod: '/mod', file: null, version: null };

async function journalOnDisk() {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const home = await temporaryFolder();
  const journals = new Journals(home);
  onTestFinished(() => journals.leave());
  const host = {
    startJournal: vi.fn((id, work) => journals.start(id, () => Promise.resolve(structuredClone(work)))),
    extendJournal: vi.fn((id, change) => journals.extend(id, change)),
    dropJournal: (id) => journals.drop(id),
  };
  const report = vi.fn();
  const journal = new Journal(host, report);
  return { journal, host, report, read: () => readJournal(journalPath(home, journal.id)) };
}

function editedText(journal: Journal) {
  const file = { path: 'notes.md', version: 'v', bytes: new Uint8Array() };
  journal.follow(modSource(() => ({ name: 'Mine', mod: '/mod', files: [{ ...file }] })));
  return (text: string) => {
    file.bytes = new TextEncoder().encode(text);
    journal.schedule();
  };
}

test('a map’s journal follows strokes, also unfinished and undone ones, and ends with the save', async () => {
  const { journal, host, read } = await journalOnDisk();
  const bench = toolBench({}, { wrapX: true });
  const { editor } = bench;
  journal.follow(
    mapSource(
      editor,
      () => FACTS,
      () => journal.schedule(),
    ),
  );
  editor.edit('first', (draft) => draft.set('heights', 0, 11));
  const steps = {
    stroke: (node) =>
      editor.extend('stroke', (draft) => draft.set('terrains', 2 * node + (node % 2), node % 5)),
    raise: (node) => bench.drag('raise', [node]),
    ore: (node) =>
      editor.edit('ore', (draft) => {
        draft.set('resources', node, 1);
        draft.set('amounts', node, 3);
        draft.set('objects', node, 2);
      }),
    animal: (node) => editor.edit('animal', (draft) => draft.addAnimal({ node: node % 3, object: node % 7 })),
    hunt: () =>
      editor.edit('hunt', (draft) => draft.map.animals.slice(0, 1).map((one) => draft.removeAnimal(one))),
    start: (node) => editor.edit('start', (draft) => draft.setField('starts', [node])),
    title: (node) =>
      editor.edit('title', (draft) => draft.setField('info', { ...draft.map.info, name: `${node}` })),
    undo: () => editor.history.position > 2 && editor.undo(),
    cancel: () => editor.cancel(),
  };
  const anyStep = fc.noBias(fc.tuple(fc.constantFrom(...Object.keys(steps)), fc.nat(1023)));
  for (const batch of fc.sample(fc.array(anyStep, { minLength: 3, maxLength: 6 }), {
    seed: 1,
    numRuns: 30,
  })) {
    for (const [name, node] of batch) steps[name](node);
    await journal.flush();
    expect((await read()).map).toEqual(editor.map);
  }
  expect(host.startJournal).toHaveBeenCalledTimes(1);

  editor.commit();
  editor.history.markSaved(editor.history.latest);
  await journal.flush();
  await expect(read()).rejects.toThrow('no such file');
});

test('a stroke adds as much to the journal of a large map as to that of a small one', () => {
  const [small, large] = [32, 512].map((side) => {
    const bench = toolBench({}, { width: side, height: side });
    const source = mapSource(
      bench.editor,
      () => FACTS,
      () => {},
    );
    source.whole();
    bench.drag('raise', [16 * side + 16]);
    return encodeData(source.change()).length;
  });
  expect(large).toBe(small);
  expect(small).toBeLessThan(1000);
});

test('a text’s journal holds what was typed, wherever an edit cuts through a letter', async () => {
  const { journal, host, read } = await journalOnDisk();
  const type = editedText(journal);
  const long = 'line\n'.repeat(2000);
  for (const middle of ['', 'aa', 'aaa', 'a😀a', 'a😁a', 'é', 'è', '']) {
    type(long + middle + long);
    await journal.flush();
    expect(new TextDecoder().decode((await read()).files[0].bytes)).toBe(long + middle + long);
  }
  expect(encodeData(host.extendJournal.mock.calls).length).toBeLessThan(1000);
});

test('typing without a pause does not put the journal off', async () => {
  const { journal, host } = await journalOnDisk();
  const type = editedText(journal);
  for (let key = 0; key < 10; key++) {
    type('x'.repeat(key));
    await vi.advanceTimersByTimeAsync(DELAY_MILLISECONDS / 10);
  }
  expect(host.startJournal).toHaveBeenCalledTimes(1);
  await journal.flush();
});

test('a journal that has failed, or grown long, starts again whole', async () => {
  const { journal, host, report, read } = await journalOnDisk();
  const type = editedText(journal);
  await vi.advanceTimersByTimeAsync(DELAY_MILLISECONDS);
  await journal.flush();
  host.extendJournal.mockRejectedValueOnce(new Error('the disk is full'));
  type('lost on the way');
  expect(await journal.flush()).toBe(false);
  expect(report).toHaveBeenLastCalledWith(new Error('the disk is full'));
  await vi.advanceTimersByTimeAsync(RETRY_MILLISECONDS);
  expect(host.startJournal).toHaveBeenCalledTimes(2);
  await journal.flush();
  expect(new TextDecoder().decode((await read()).files[0].bytes)).toBe('lost on the way');

  for (const text of ['x'.repeat(2 ** 20), 'short']) {
    type(text);
    await journal.flush();
  }
  expect(host.startJournal).toHaveBeenCalledTimes(3);
  expect(report).toHaveBeenLastCalledWith();
});
