// Monaco, set up for scripts and tables. It is large: only CodeEditor, which is loaded on demand, imports it.
import * as monaco from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/register.all';
import 'monaco-editor/languages/definitions/typescript/register';
import {
  ModuleKind,
  ModuleResolutionKind,
  ScriptTarget,
  typescriptDefaults,
} from 'monaco-editor/languages/features/typescript/register';
import TypeScriptWorker from 'monaco-editor/languages/features/typescript/ts.worker?worker';
import { CSV_START, csvSpans, type CsvState } from './csv-cells';
import { COLUMN_COLORS } from './editor-theme';

export { monaco };

/** Where the script API's types appear to be. */
export const API_PATH = 'waystead.d.ts';

self.MonacoEnvironment = {
  getWorker: (_, label) => (label === 'typescript' ? new TypeScriptWorker() : new EditorWorker()),
};

typescriptDefaults.setEagerModelSync(true);
typescriptDefaults.setCompilerOptions({
  target: ScriptTarget.ESNext,
  lib: ['es2022'],
  module: ModuleKind.ESNext,
  moduleResolution: ModuleResolutionKind.NodeJs,
  paths: { waystead: [`file:///${API_PATH}`] },
  baseUrl: 'file:///',
  strict: true,
  noEmit: true,
  allowImportingTsExtensions: true,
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

monaco.languages.register({ id: 'csv' });
monaco.languages.setLanguageConfiguration('csv', { comments: { lineComment: '#' } });
monaco.languages.setTokensProvider('csv', {
  getInitialState: () => new CsvLineState(CSV_START),
  tokenize(line, state: CsvLineState) {
    const { spans, after } = csvSpans(line, state.csv);
    const tokens = spans.map(({ start, kind }) => ({
      startIndex: start,
      scopes: typeof kind === 'number' ? `column${kind % COLUMN_COLORS}` : kind,
    }));
    return { tokens, endState: new CsvLineState(after) };
  },
});
