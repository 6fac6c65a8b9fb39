<script lang="ts" module>
  import './monaco/hints.svelte';
  import { monaco } from './monaco/monaco';

  const OPTIONS = {
    automaticLayout: true,
    fixedOverflowWidgets: true,
    fontFamily: getComputedStyle(document.documentElement).getPropertyValue('--font-code'),
    fontSize: 13,
    lineHeight: 20,
    minimap: { enabled: false },
    padding: { top: 8, bottom: 120 },
    // Ids and table paths are written in quotes.
    quickSuggestions: { other: true, strings: true, comments: false },
    readOnlyMessage: { value: 'This file is read-only. The bar above says how to change it.' },
    renderLineHighlightOnlyWhenFocus: true,
    renderValidationDecorations: 'on',
    scrollBeyondLastLine: false,
    scrollbar: { verticalScrollbarSize: 10, horizontalScrollbarSize: 10 },
    stickyScroll: { enabled: false },
    unicodeHighlight: { ambiguousCharacters: false },
  } satisfies monaco.editor.IEditorOptions;

  const viewStates = new WeakMap<object, monaco.editor.ICodeEditorViewState | null>();
</script>

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { mod, type ModFile } from '../mod/open-mod.svelte';
  import { app } from '../shell/app.svelte';
  import { commands } from '../shell/commands.svelte';
  import StatusItem from '../shell/StatusItem.svelte';
  import { editorCommands, followChangedKeys } from './monaco/editor-commands';
  import { languageOf, modelOf } from './monaco/models.svelte';
  import { scripts } from './scripts.svelte';

  /** With `against`, it shows what differs from that text, and has to be mounted anew for another. */
  let { file, against }: { file: ModFile; against?: string } = $props();

  let container: HTMLElement;
  let editor = $state.raw<monaco.editor.IStandaloneCodeEditor>();
  let cursor = $state.raw<monaco.IPosition>({ lineNumber: 1, column: 1 });

  onMount(() => {
    if (against === undefined) {
      const plain = (editor = monaco.editor.create(container, { ...OPTIONS, tabSize: 2, model: null }));
      return () => queueMicrotask(() => plain.dispose());
    }
    const diff = monaco.editor.createDiffEditor(container, {
      ...OPTIONS,
      renderSideBySide: false,
      renderOverviewRuler: false,
    });
    const original = monaco.editor.createModel(against, languageOf(file));
    diff.setModel({ original, modified: modelOf(file) });
    editor = diff.getModifiedEditor();
    return () => {
      diff.setModel(null);
      diff.dispose();
      original.dispose();
    };
  });

  const model = $derived(modelOf(file));

  $effect(() => {
    const [shown, view, text] = [file, editor, model];
    if (!view) return;
    untrack(() => {
      view.setModel(text);
      const wordWrap = shown.kind === 'text' ? 'on' : 'off';
      view.updateOptions({ ariaLabel: mod.label(shown.file), readOnly: shown.readOnly, wordWrap });
      view.restoreViewState(viewStates.get(shown) ?? null);
    });
    const follow = (): void => {
      const position = (cursor = view.getPosition() ?? { lineNumber: 1, column: 1 });
      scripts.line = position.lineNumber;
    };
    const following = view.onDidChangeCursorPosition(follow);
    follow();
    return () => {
      following.dispose();
      if (view.getModel()) viewStates.set(shown, view.saveViewState());
    };
  });

  $effect(() => {
    if (!editor || !scripts.cursorRequest) return;
    const { line, column = 1, length = 0, keepsFocus } = scripts.cursorRequest;
    scripts.cursorRequest = undefined;
    if (line) {
      editor.setSelection(new monaco.Range(line, column, line, column + length));
      editor.revealLineInCenterIfOutsideViewport(line);
    }
    if (!keepsFocus) editor.focus();
  });

  // The list of problems can open over the very line that is being typed.
  $effect(() => {
    const view = editor;
    let height = view?.getLayoutInfo().height ?? 0;
    const watching = view?.onDidLayoutChange((layout) => {
      if (layout.height < height && view.hasTextFocus()) view.revealLine(cursor.lineNumber);
      height = layout.height;
    });
    return () => watching?.dispose();
  });

  $effect(() => editor && commands.register(...editorCommands(editor)));
  $effect(() => editor && followChangedKeys(editor));
</script>

<div bind:this={container}></div>
<StatusItem workspace={app.workspace} side="right">
  Line {cursor.lineNumber}, column {cursor.column}
</StatusItem>

<style>
  div {
    flex: 1;
    min-height: 0;
  }
</style>
