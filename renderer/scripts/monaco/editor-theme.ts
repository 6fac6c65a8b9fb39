import type { editor } from 'monaco-editor/editor';

const LIGHT = {
  keyword: '8f3f8a',
  string: '3b7031',
  number: 'a3500c',
  type: '17707a',
  name: '2a5ca8',
  comment: '736d5f',
};
const DARK = {
  keyword: 'd3a0d9',
  string: 'a3c98b',
  number: 'eab06a',
  type: '72c5c4',
  name: '8db9f0',
  comment: '8b918d',
};

/** Of JSON and Markdown, which Monaco's own themes would give other colours. */
const OTHER_TOKENS = {
  'string.key.json': 'name',
  'string.value.json': 'string',
  'keyword.json': 'keyword',
  tag: 'name',
  'attribute.name': 'number',
  'string.html': 'string',
  variable: 'type',
} as const;

/** A table's columns take these in turn. */
const COLUMNS = ['name', 'number', 'type', 'keyword', 'string'] as const;
export const COLUMN_COLORS = COLUMNS.length;

/** Monaco's theme, from the design tokens that are in force. */
export function editorTheme(dark: boolean): editor.IStandaloneThemeData {
  const style = getComputedStyle(document.documentElement);
  const token = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  const syntax = dark ? DARK : LIGHT;
  return {
    base: dark ? 'vs-dark' : 'vs',
    inherit: true,
    rules: [
      { token: '', foreground: token('text') },
      { token: 'delimiter', foreground: token('text-muted') },
      ...Object.entries(syntax).map(([token, foreground]) => ({ token, foreground })),
      ...Object.entries(OTHER_TOKENS).map(([token, color]) => ({ token, foreground: syntax[color] })),
      ...COLUMNS.map((color, index) => ({ token: `column${index}`, foreground: syntax[color] })),
    ],
    colors: {
      ...Object.fromEntries(
        [1, 2, 3].map((depth) => [`editorBracketHighlight.foreground${depth}`, token('text-muted')]),
      ),
      focusBorder: token('accent'),
      'editor.background': token('editor'),
      'editor.foreground': token('text'),
      'editor.lineHighlightBackground': token('hover'),
      // Monaco's own shades leave the words under them too faint.
      'editor.wordHighlightBackground': token('hover'),
      'editor.wordHighlightStrongBackground': token('hover'),
      'editor.selectionHighlightBackground': token('hover'),
      'editor.wordHighlightBorder': token('border-strong'),
      'editor.wordHighlightStrongBorder': token('accent'),
      'editorCursor.foreground': token('accent'),
      'editorError.foreground': token('danger'),
      'editorLineNumber.foreground': `#${syntax.comment}`,
      'editorLineNumber.activeForeground': token('text'),
      'editorSuggestWidget.selectedBackground': token('accent-soft'),
      'editorSuggestWidget.selectedForeground': token('text'),
      'editorSuggestWidget.selectedIconForeground': token('text'),
      'editorSuggestWidget.highlightForeground': token('accent'),
      'editorSuggestWidget.focusHighlightForeground': token('accent'),
      'editorWidget.background': token('raised'),
      'editorWidget.border': token('border-strong'),
    },
  };
}
