import type { Edit } from './edit';

/** Edits in order, with no limit, and a mark at the state that is on disk. */
export class History {
  readonly #done: Edit[] = [];
  #undone: Edit[] = [];
  #saved: Edit | undefined;

  /** The edit that led to the present state, and thereby a name for that state. */
  get latest(): Edit | undefined {
    return this.#done.at(-1);
  }

  get next(): Edit | undefined {
    return this.#undone.at(-1);
  }

  /** All edits in order, the undone ones too. */
  get steps(): Edit[] {
    return [...this.#done, ...this.#undone.toReversed()];
  }

  /** How many of the steps are in effect. */
  get position(): number {
    return this.#done.length;
  }

  get isSaved(): boolean {
    return this.latest === this.#saved;
  }

  /** Takes what `latest` was when the save began, since editing may have gone on meanwhile. */
  markSaved(state: Edit | undefined): void {
    this.#saved = state;
  }

  add(edit: Edit): void {
    this.#done.push(edit);
    this.#undone = [];
  }

  stepBack(): Edit | undefined {
    return move(this.#done, this.#undone);
  }

  stepForward(): Edit | undefined {
    return move(this.#undone, this.#done);
  }
}

function move(from: Edit[], to: Edit[]): Edit | undefined {
  const edit = from.pop();
  if (edit) to.push(edit);
  return edit;
}
