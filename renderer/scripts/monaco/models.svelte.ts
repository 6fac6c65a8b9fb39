import { untrack } from 'svelte';
import { clamp } from '../../../engine/util/numbers';
import { mod, type ModFile } from '../../mod/open-mod.svelte';
import { type Problem, problems } from '../../problems/problems.svelte';
import { apiFiles } from '../api-files';
import { API_MOD } from '../api-mod';
import { alignColumns } from './align-columns';
import { HINTS_FOLDER, monaco } from './monaco';

type Model = monaco.editor.ITextModel;

const LANGUAGES: Record<string, string> = { script: 'typescript', table: 'csv', data: 'json' };
const SEVERITIES = { error: monaco.MarkerSeverity.Error, warning: monaco.MarkerSeverity.Warning };

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- effects fill it, and must not depend on it
const bound = new Map<ModFile, { model: Model; stop: () => void }>();

export const languageOf = ({ kind, path }: ModFile): string =>
  LANGUAGES[kind] ?? (/\.md$/i.test(path) ? 'markdown' : 'plaintext');

/** As in the sandbox, the files of all mods make one tree, in which a later mod's hides an earlier one's. */
function uriOf(file: ModFile): monaco.Uri {
  if (file.root === API_MOD.root) return monaco.Uri.file(`${HINTS_FOLDER}/${file.path}`);
  const isHidden = topmost.get(file.path) !== file;
  return monaco.Uri.file(isHidden ? `.overridden/${file.modId}/${file.path}` : file.path);
}

const topmost = $derived(new Map(mod.files.map((file) => [file.path, file])));

export function fileOf(uri: monaco.Uri): ModFile | undefined {
  return [...bound].find(([, { model }]) => model.uri.toString() === uri.toString())?.[0];
}

/** Models outlive editors, and with them each file's undo history. Reactive: an override moves a hidden file's. */
export function modelOf(file: ModFile): Model {
  const uri = uriOf(file);
  return untrack(() => {
    const known = bound.get(file)?.model;
    if (known?.uri.toString() === uri.toString()) return known;
    release(file);
    release(fileOf(uri));
    return bind(file, uri);
  });
}

function release(file: ModFile | undefined): void {
  const binding = file && bound.get(file);
  if (!binding) return;
  bound.delete(file);
  binding.stop();
  binding.model.dispose();
}

function bind(file: ModFile, uri: monaco.Uri): Model {
  const model = monaco.editor.createModel(file.text, languageOf(file), uri);
  if (file.kind === 'table') alignColumns(model);
  // Monaco evens out mixed line ends, which is no edit of the user's.
  let known = file.text;
  let isFollowing = false;
  model.onDidChangeContent(() => {
    if (!isFollowing && !file.readOnly) mod.edit(file.path, (known = model.getValue()));
  });
  const stop = $effect.root(() => {
    $effect(() => {
      if (file.text === known) return;
      known = file.text;
      isFollowing = true;
      untrack(() => changeTo(model, known));
      isFollowing = false;
    });
    const found = $derived(problems.byFile[file.file]);
    $effect(() =>
      monaco.editor.setModelMarkers(model, 'waystead', found?.map((one) => markerOf(model, one)) ?? []),
    );
  });
  bound.set(file, { model, stop });
  return model;
}

/** As one edit of the lines that differ, which leaves the cursor alone and can be undone. */
function changeTo(model: Model, text: string): void {
  const { CRLF, LF } = monaco.editor.EndOfLineSequence;
  const [old, lines] = [model.getLinesContent(), text.split(/\r\n?|\n/)];
  const most = Math.min(old.length, lines.length) - 1;
  let [head, tail] = [0, 0];
  while (head < most && old[head] === lines[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === lines.at(-1 - tail)) tail++;
  const last = old.length - tail;
  const range = new monaco.Range(head + 1, 1, last, model.getLineMaxColumn(last));
  model.pushStackElement();
  model.pushEOL(text.includes('\r\n') ? CRLF : LF);
  model.pushEditOperations(
    null,
    [{ range, text: lines.slice(head, lines.length - tail).join('\n') }],
    () => null,
  );
  model.pushStackElement();
}

function markerOf(
  model: Model,
  { line, severity, message, suggestion, span, code }: Problem,
): monaco.editor.IMarkerData {
  const row = clamp(line, 1, model.getLineCount());
  const range = span
    ? monaco.Range.fromPositions(
        model.getPositionAt(span.start),
        model.getPositionAt(span.start + span.length),
      )
    : new monaco.Range(
        row,
        model.getLineFirstNonWhitespaceColumn(row) || 1,
        row,
        model.getLineMaxColumn(row),
      );
  return { ...range, severity: SEVERITIES[severity], message: [message, suggestion].join('\n').trim(), code };
}

$effect.root(() => {
  // Every script has a model from the start, so that imports resolve.
  $effect(() => {
    const present = new Set([...apiFiles, ...mod.files]);
    for (const file of bound.keys()) if (!present.has(file)) release(file);
    for (const file of [...apiFiles, ...topmost.values()]) if (file.kind === 'script') modelOf(file);
  });
});
