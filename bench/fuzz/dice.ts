import { randomOf } from '../../engine/map/chance';

export class Dice {
  readonly #random: () => number;

  constructor(seed: number, stream: number) {
    this.#random = randomOf(seed, stream);
  }

  below(count: number): number {
    return Math.floor(this.#random() * count);
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }
}
