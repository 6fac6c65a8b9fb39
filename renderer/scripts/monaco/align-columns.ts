import { csvPadding } from '../csv-cells';
import { monaco } from './monaco';

/** Longer tables are left unaligned, since each key press lays out the whole table. */
const MAX_LINES = 1000;

/** Shows a table's columns lined up, without changing its text. */
export function alignColumns(model: monaco.editor.ITextModel): void {
  let decorations: string[] = [];
  const align = (): void => {
    const padding = model.getLineCount() > MAX_LINES ? [] : csvPadding(model.getLinesContent());
    decorations = model.deltaDecorations(
      decorations,
      padding.map(({ line, at, spaces }) => ({
        range: new monaco.Range(line + 1, at + 1, line + 1, at + 2),
        options: {
          stickiness: monaco.editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges,
          after: {
            content: '\u00a0'.repeat(spaces),
            cursorStops: monaco.editor.InjectedTextCursorStops.Right,
          },
        },
      })),
    );
  };
  model.onDidChangeContent(align);
  align();
}
