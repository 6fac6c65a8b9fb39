import type { ModData } from '../../engine/mod/refactor/mod-data';
import { sameLinks } from '../../engine/mod/refactor/references';

/** The data for what spans all entries. A large mod has hundreds of rows, so each part follows an edit in a task of its own. */
export class LaterData {
  #rows = $state.raw<ModData>();
  #links = $state.raw<ModData>();
  #users = $state.raw<ModData>();

  constructor(private readonly now: () => ModData) {}

  /** For the names and marks in lists. */
  get rows(): ModData {
    return this.#rows ?? this.now();
  }

  /** As of the last edit that changed which entries there are, or which name each other. */
  get links(): ModData {
    return this.#links ?? this.now();
  }

  /** The same, for finding who names an entry. */
  get users(): ModData {
    return this.#users ?? this.now();
  }

  /** For an effect. */
  follow(): () => void {
    const data = this.now();
    const timers = [
      setTimeout(() => (this.#rows = data)),
      setTimeout(() => {
        if (!this.#links || !sameLinks(data, this.#links)) this.#links = data;
      }),
      setTimeout(() => (this.#users = this.#links)),
    ];
    return () => timers.forEach(clearTimeout);
  }
}
