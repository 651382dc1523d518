import { DAY_MS } from "#core/time/durations.ts";

/** Stands still until a test moves it. Better Auth and the rate limits keep the real time. */
export class TestClock {
  #time: number;

  constructor(time = Date.now()) {
    this.#time = time;
  }

  readonly now = (): number => this.#time;

  advance(milliseconds: number): void {
    this.#time += milliseconds;
  }

  /** In UTC. Steps of minutes or hours then stay within the day, whenever the test runs. */
  advanceToNoon(): void {
    this.#time += DAY_MS - ((this.#time + DAY_MS / 2) % DAY_MS);
  }

  set(time: number): void {
    this.#time = time;
  }
}
