import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { mersenne } from "pure-rand/generator/mersenne";

/** The same seed gives the same samples, so that screenshots and benchmarks can be compared. */
export class Random {
  readonly seed: number;
  readonly #generator;

  constructor(seed: number) {
    this.seed = seed;
    this.#generator = mersenne(seed);
  }

  between(low: number, high: number): number {
    return low + uniformFloat64(this.#generator) * (high - low);
  }

  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[Math.floor(this.between(0, items.length))];
    if (item === undefined) throw new Error("There is nothing to pick from");
    return item;
  }

  /** Draws without repeating until every item has been drawn. */
  deck<Item>(items: readonly Item[]): () => Item {
    let left: Item[] = [];
    return () => {
      if (left.length === 0) left = [...items];
      const item = this.pick(left);
      left.splice(left.indexOf(item), 1);
      return item;
    };
  }

  /** A wall-clock time from the start of one hour to the start of another. */
  time(fromHour: number, toHour: number): string {
    const minutes = Math.floor(this.between(fromHour * 60, toHour * 60));
    return new Temporal.PlainTime().add({ minutes }).toString({ smallestUnit: "minute" });
  }
}
