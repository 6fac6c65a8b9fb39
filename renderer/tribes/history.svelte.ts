import { InputError } from '../../engine/map/input-error';
import type { FileEdits } from '../../engine/mod/refactor/mod-data';
import { mod } from '../mod/open-mod.svelte';

const MOST_STEPS = 200;
/** Edits of one field that follow each other this closely are one step. */
const TYPING_MILLISECONDS = 1200;

/** Undefined for a file that is not there. */
type Texts = Record<string, string | undefined>;

export interface Step<View> {
  label: string;
  before: Texts;
  after: Texts;
  /** What was shown when it was made. */
  view: View;
  field?: string;
  time: number;
}

/** Undo and redo of edits that may span several of the open mod's files. */
export class History<View> {
  done = $state.raw<Step<View>[]>([]);
  undone = $state.raw<Step<View>[]>([]);

  apply(label: string, texts: FileEdits, view: View, field?: string): void {
    const changes = Object.entries(texts).filter(([path, text]) => mod.own(path)?.text !== text);
    if (changes.length === 0) return;
    const edits = Object.fromEntries(changes);
    const before = Object.fromEntries(changes.map(([path]) => [path, mod.own(path)?.text]));
    write(edits);
    const step = { label, before, after: edits, view, field, time: performance.now() };
    const last = this.done.at(-1);
    const goesOn =
      field !== undefined && last?.field === field && step.time - last.time < TYPING_MILLISECONDS;
    this.done = goesOn
      ? this.done.with(-1, {
          ...step,
          before: { ...before, ...last.before },
          after: { ...last.after, ...edits },
        })
      : [...this.done, step].slice(-MOST_STEPS);
    this.undone = [];
  }

  /** Gives the step that it took back, or made again. */
  move(way: 'undo' | 'redo'): Step<View> | undefined {
    const [from, to] = way === 'undo' ? (['done', 'undone'] as const) : (['undone', 'done'] as const);
    const step = this[from].at(-1);
    if (!step) return undefined;
    const [expected, wanted] = way === 'undo' ? [step.after, step.before] : [step.before, step.after];
    const changed = Object.keys(expected).find(
      (path) => (mod.own(path)?.text ?? EMPTY) !== (expected[path] ?? EMPTY),
    );
    if (changed)
      throw new InputError(changed, `was changed elsewhere since, and to ${way} would lose that change`);
    write(wanted);
    [this[from], this[to]] = [this[from].slice(0, -1), [...this[to], { ...step, field: undefined }]];
    return step;
  }

  clear(): void {
    this.done = this.undone = [];
  }
}

/** What is left of a file that an undone step made, once it has been saved. */
const EMPTY = '{}\n';

function write(texts: Texts): void {
  for (const [path, text] of Object.entries(texts)) {
    const file = mod.own(path);
    if (text === undefined && file && !file.stored) mod.revert(file);
    else mod.edit(path, text ?? EMPTY);
  }
}
