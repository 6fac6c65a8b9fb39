<script lang="ts" module>
  import { monaco } from './monaco';

  const OPTIONS = {
    automaticLayout: true,
    fixedOverflowWidgets: true,
    fontFamily: getComputedStyle(document.documentElement).getPropertyValue('--font-code'),
    fontSize: 13,
    lineHeight: 20,
    minimap: { enabled: false },
    padding: { top: 8, bottom: 120 },
    readOnlyMessage: { value: 'This describes the script API, and cannot be changed.' },

    renderLineHighlightOnlyWhenFocus: true,
    scrollBeyondLastLine: false,
    scrollbar: { verticalScrollbarSize: 10, horizontalScrollbarSize: 10 },
    stickyScroll: { enabled: false },
    unicodeHighlight: { ambiguousCharacters: false },
  } satisfies monaco.editor.IEditorOptions;

  const viewStates = new WeakMap<object, monaco.editor.ICodeEditorViewState | null>();
</script>

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { app } from '../shell/app.svelte';
  import { commands } from '../shell/commands.svelte';
  import StatusItem from '../shell/StatusItem.svelte';
  import { editorCommands } from './editor-commands';
  import { languageOf, modelOf } from './editor-models.svelte';
  import type { ScriptFile } from './script-file.svelte';
  import { scripts } from './scripts.svelte';

  /** Mounted anew when `scripts.comparing` changes. */
  let { file }: { file: ScriptFile } = $props();

  let container: HTMLElement;
  let editor = $state.raw<monaco.editor.IStandaloneCodeEditor>();
  let cursor = $state.raw<monaco.IPosition>({ lineNumber: 1, column: 1 });

  onMount(() => {
    if (!scripts.comparing) {
      const plain = (editor = monaco.editor.create(container, { ...OPTIONS, model: null }));
      return () => queueMicrotask(() => plain.dispose());
    }
    const diff = monaco.editor.createDiffEditor(container, {
      ...OPTIONS,
      renderSideBySide: false,
      renderOverviewRuler: false,
    });
    const original = monaco.editor.createModel(
      file.shippedText ?? '',
      languageOf(file),
      monaco.Uri.file(`${file.path}.shipped`),
    );
    diff.setModel({ original, modified: modelOf(file) });
    editor = diff.getModifiedEditor();
    return () => {
      diff.setModel(null);
      diff.dispose();
      original.dispose();
    };
  });

  $effect(() => {
    const [shown, view] = [file, editor];
    if (!view) return;
    untrack(() => view.setModel(modelOf(shown)));
    view.updateOptions({ ariaLabel: shown.path, readOnly: shown.readOnly });
    view.restoreViewState(viewStates.get(shown) ?? null);
    const follow = (): void => void (cursor = view.getPosition() ?? { lineNumber: 1, column: 1 });
    const following = view.onDidChangeCursorPosition(follow);
    follow();
    return () => {
      following.dispose();
      if (view.getModel()) viewStates.set(shown, view.saveViewState());
    };
  });

  $effect(() => {
    if (!editor || !scripts.cursorRequest) return;
    const { line } = scripts.cursorRequest;
    scripts.cursorRequest = undefined;
    if (line) {
      editor.setPosition({ lineNumber: line, column: 1 });
      editor.revealLineInCenterIfOutsideViewport(line);
    }
    editor.focus();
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
