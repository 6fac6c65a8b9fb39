import { untrack } from 'svelte';
import { app } from '../shell/app.svelte';
import { alignColumns } from './align-columns';
import { editorTheme } from './editor-theme';
import { monaco } from './monaco';
import type { ScriptFile } from './script-file.svelte';
import { scripts } from './scripts.svelte';

type Model = monaco.editor.ITextModel;

const pathOf = (uri: monaco.Uri): string => uri.path.slice(1);
const textOf = (model: Model): string => model.getValue(undefined, true);

export const languageOf = (file: ScriptFile): string => (file.kind === 'table' ? 'csv' : 'typescript');

/** Models outlive editors, and with them each file's undo history. */
export function modelOf(file: ScriptFile): Model {
  const uri = monaco.Uri.file(file.path);
  return monaco.editor.getModel(uri) ?? createModel(file, uri);
}

function createModel(file: ScriptFile, uri: monaco.Uri): Model {
  const model = monaco.editor.createModel(file.text, languageOf(file), uri);
  if (file.kind === 'table') alignColumns(model);
  // Monaco evens out mixed line ends, which is no edit of the user's.
  let known = file.text;
  let following = false;
  model.onDidChangeContent(() => {
    if (!following) file.text = known = textOf(model);
  });
  $effect.root(() => {
    $effect(() => {
      if (file.text === known) return;
      known = file.text;
      following = true;
      // As an edit, so that a revert can be undone.
      model.pushStackElement();
      model.pushEditOperations(null, [{ range: model.getFullModelRange(), text: known }], () => null);
      model.pushStackElement();
      following = false;
    });
    $effect(() => markFaults(model, file));
  });
  return model;
}

function markFaults(model: Model, file: ScriptFile): void {
  const faults = scripts.faults.filter((fault) => fault.file === file.path);
  const markers = faults.map(({ line, message }) => ({
    ...model.validateRange(new monaco.Range(line, 1, line, Number.MAX_SAFE_INTEGER)),
    severity: monaco.MarkerSeverity.Error,
    message,
  }));
  monaco.editor.setModelMarkers(model, 'waystead', markers);
}

monaco.editor.onDidChangeMarkers(() => {
  scripts.typeErrors = monaco.editor
    .getModelMarkers({ owner: 'typescript' })
    .filter(
      ({ severity, resource }) => severity === monaco.MarkerSeverity.Error && scripts.find(pathOf(resource)),
    )
    .map(({ resource, startLineNumber, message }) => ({
      file: pathOf(resource),
      line: startLineNumber,
      message,
    }));
});

// Go to Definition across files.
monaco.editor.registerEditorOpener({
  openCodeEditor(_, resource, target) {
    const file = scripts.find(pathOf(resource));
    if (file)
      scripts.open(file, target && ('lineNumber' in target ? target.lineNumber : target.startLineNumber));
    return file !== undefined;
  },
});

$effect.root(() => {
  // Every file has a model from the start, so that imports resolve.
  $effect(() => {
    const { files } = scripts;
    untrack(() => files.forEach(modelOf));
  });
  $effect(() => {
    monaco.editor.defineTheme('waystead', editorTheme(app.dark));
    monaco.editor.setTheme('waystead');
  });
});
