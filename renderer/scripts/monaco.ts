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
import { CSV_START, csvSpans, type CsvSpan, type CsvState } from './csv-cells';
import { COLUMN_COLORS } from './editor-theme';
import { API_PATH } from './script-file.svelte';

export { monaco };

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
