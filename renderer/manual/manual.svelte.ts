import { INDEX } from './addresses';

export interface Visit {
  /** `PATH#ANCHOR`, from the project's folder. */
  address: string;
  /** What was searched for. */
  words: string[];
  /** How far the page was scrolled when it was left. */
  scrollTop?: number;
}

/** Whether the manual is shown, and where its reader has been. */
class Manual {
  open = $state(false);
  /** Beside the workspace, so that a tutorial can be followed, and otherwise over it. */
  isDocked = $state(false);
  #visits = $state.raw<Visit[]>([{ address: INDEX, words: [] }]);
  #at = $state(0);

  get visit(): Visit {
    return this.#visits[this.#at];
  }

  show(address: string, words: string[] = []): void {
    const isAgain = address === this.visit.address;
    this.#visits = [...this.#visits.slice(0, isAgain ? this.#at : this.#at + 1), { address, words }];
    this.#at = this.#visits.length - 1;
    this.open = true;
  }

  canGo(steps: number): boolean {
    return this.#at + steps in this.#visits;
  }

  /** Back, or forward. */
  go(steps: number): void {
    if (this.canGo(steps)) this.#at += steps;
  }
}

export const manual = new Manual();
