// Keeps what Monaco knows of the loaded mods up to date, and reports their type errors.
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import {
  getTypeScriptWorker,
  typescriptDefaults,
} from 'monaco-editor/languages/features/typescript/register';
import { untrack } from 'svelte';
import { jsonSchemas } from '../../../engine/mod/hints/json-schemas';
import { modTypings } from '../../../engine/mod/hints/typings';
import { mod, type ModFile } from '../../mod/open-mod.svelte';
import { type Problem, problems } from '../../problems/problems.svelte';
import { app } from '../../shell/app.svelte';
import { showError } from '../../ui/toasts.svelte';
import { scripts } from '../scripts.svelte';
import { editorTheme } from './editor-theme';
import { fileOf, modelOf } from './models.svelte';
import { HINTS_FOLDER, monaco } from './monaco';
import { typeProblem } from './type-problem';

const CHECK_DELAY_MILLISECONDS = 300;
const IDS_URI = `file:///${HINTS_FOLDER}/ids.d.ts`;

const typings = $derived(modTypings(mod.draft));
const ownScripts = $derived(mod.ownFiles.filter(({ kind }) => kind === 'script'));
const isDataShown = $derived(scripts.current?.kind === 'data');
// As text, since each change starts the JSON worker anew.
const schemas = $derived(isDataShown ? JSON.stringify(jsonSchemas(mod.draft)) : undefined);

/** Checks the file in front first, and one at a time, so that completion never waits long. */
async function checkTypes(files: ModFile[], isOutdated: () => boolean): Promise<void> {
  const names = new Set(files.map(({ file }) => file));
  problems.typeErrors = problems.typeErrors.filter(({ file }) => names.has(file));
  for (const file of files.toSorted(
    (a, b) => Number(b === scripts.current) - Number(a === scripts.current),
  )) {
    const model = modelOf(file);
    const worker = await (await getTypeScriptWorker())(model.uri);
    const name = model.uri.toString();
    const syntax = await worker.getSyntacticDiagnostics(name);
    const found = syntax.length > 0 ? syntax : await worker.getSemanticDiagnostics(name);
    if (isOutdated()) return;
    const errors = found.map((diagnostic): Problem => {
      const { lineNumber: line, column } = model.getPositionAt(diagnostic.start ?? 0);
      return { ...typeProblem(diagnostic), file: file.file, line, column };
    });
    const others = problems.typeErrors.filter((error) => error.file !== file.file);
    if (errors.length > 0 || others.length < problems.typeErrors.length)
      problems.typeErrors = [...others, ...errors];
  }
}

/** A table's row is defined in its CSV file, not in the typings that are made from that. */
function revealRow(line: number): void {
  const above = typings.split('\n').slice(0, line);
  const quoted = (text = ''): string => JSON.parse(/".*"/.exec(text)?.[0] ?? '""') as string;
  const table = quoted(above.findLast((text) => text.endsWith('": {')));
  const row = Object.entries(mod.draft.tables[table] ?? {}).find(([name]) => name === quoted(above.at(-1)));
  if (row) mod.reveal(row[1].place).catch(showError);
}

monaco.editor.registerEditorOpener({
  openCodeEditor(_, resource, target) {
    const at = target && ('lineNumber' in target ? target : monaco.Range.getStartPosition(target));
    const file = fileOf(resource);
    if (file) scripts.open(file, { line: at?.lineNumber, column: at?.column });
    else if (resource.toString() === IDS_URI && at) revealRow(at.lineNumber);
    return true;
  },
});

$effect.root(() => {
  $effect(() => {
    typescriptDefaults.setExtraLibs([{ content: typings, filePath: IDS_URI }]);
    // Go to Definition makes a model of it, which would outlive the change.
    untrack(() => monaco.editor.getModel(monaco.Uri.parse(IDS_URI))?.dispose());
  });

  $effect(() => {
    if (schemas === undefined) return;
    const { data, manifest } = JSON.parse(schemas) as Record<string, object>;
    jsonDefaults.setDiagnosticsOptions({
      // Lint judges the files; the schemas complete and explain.
      validate: false,
      allowComments: true,
      schemas: [
        { uri: `file:///${HINTS_FOLDER}/data.schema.json`, fileMatch: ['**/data/**/*.json'], schema: data },
        { uri: `file:///${HINTS_FOLDER}/mod.schema.json`, fileMatch: ['mod.json'], schema: manifest },
      ],
    });
  });

  $effect(() => {
    const files = ownScripts;
    void [typings, mod.files, files.map(({ text }) => text)];
    let isOutdated = false;
    const check = (): void => void checkTypes(files, () => isOutdated).catch(showError);
    const timer = setTimeout(check, CHECK_DELAY_MILLISECONDS);
    return () => {
      isOutdated = true;
      clearTimeout(timer);
    };
  });

  $effect(() => {
    monaco.editor.defineTheme('waystead', editorTheme(app.dark));
    monaco.editor.setTheme('waystead');
  });
});
