// Monaco, set up for scripts and tables. It is large: only what is loaded on demand imports it.
import * as monaco from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/register.all';
import 'monaco-editor/languages/definitions/markdown/register';
import 'monaco-editor/languages/definitions/typescript/register';
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import {
  ModuleKind,
  ModuleResolutionKind,
  ScriptTarget,
  typescriptDefaults,
} from 'monaco-editor/languages/features/typescript/register';
import TypeScriptWorker from 'monaco-editor/languages/features/typescript/ts.worker?worker';
import { API_ENTRY, SCRIPT_COMPILER_OPTIONS } from '../../../engine/script/api-files';
import { CSV_START, csvSpans, type CsvSpan, type CsvState } from '../csv-cells';
import { COLUMN_COLORS } from './editor-theme';

export { monaco };

/** Where the generated typings and schemas lie, as they do for outside editors. */
export const HINTS_FOLDER = '.waystead';

const WORKERS: Partial<Record<string, new () => Worker>> = { typescript: TypeScriptWorker, json: JsonWorker };

self.MonacoEnvironment = { getWorker: (_, label) => new (WORKERS[label] ?? EditorWorker)() };

// Each of the others would go through the whole file after every edit, and hold completion up.
jsonDefaults.setModeConfiguration({
  tokens: true,
  completionItems: true,
  hovers: true,
  documentFormattingEdits: true,
});

typescriptDefaults.setEagerModelSync(true);
// Monaco would check only the file that changed, and not those that import it.
typescriptDefaults.setDiagnosticsOptions({
  noSyntaxValidation: true,
  noSemanticValidation: true,
  noSuggestionDiagnostics: true,
});
typescriptDefaults.setCompilerOptions({
  ...SCRIPT_COMPILER_OPTIONS,
  target: ScriptTarget.ESNext,
  module: ModuleKind.ESNext,
  moduleResolution: ModuleResolutionKind.NodeJs,
  paths: { waystead: [`file:///${HINTS_FOLDER}/${API_ENTRY}`] },
  baseUrl: 'file:///',
  allowNonTsExtensions: true,
});

class CsvLineState implements monaco.languages.IState {
  constructor(readonly csv: CsvState) {}

  clone(): this {
    return this;
  }

  equals(other: CsvLineState): boolean {
    return JSON.stringify(this.csv) === JSON.stringify(other.csv);
  }
}

function scopeOf(kind: CsvSpan['kind'], { textColumn }: CsvState): string {
  if (typeof kind !== 'number') return kind;
  return kind === textColumn ? 'comment' : `column${kind % COLUMN_COLORS}`;
}

monaco.languages.register({ id: 'csv' });
monaco.languages.setLanguageConfiguration('csv', { comments: { lineComment: '#' } });
monaco.languages.setTokensProvider('csv', {
  getInitialState: () => new CsvLineState(CSV_START),
  tokenize(line, state: CsvLineState) {
    const { spans, after } = csvSpans(line, state.csv);
    const tokens = spans.map(({ start, kind }) => ({
      startIndex: start,
      scopes: scopeOf(kind, after),
    }));
    return { tokens, endState: new CsvLineState(after) };
  },
});
