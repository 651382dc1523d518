import { URI } from "otpauth";

const PERIOD_MS = 30_000;

/** Works codes out from an `otpauth:` address, with a library that the server does not use. */
export class AuthenticatorApp {
  readonly #generator;
  #lastPeriod = 0;

  constructor(address: string) {
    this.#generator = URI.parse(address);
  }

  /** The present code. */
  peek(): string {
    return this.#generator.generate();
  }

  /** One that has not been given before. The server also takes the next period's, so two in a row. */
  unusedCode(): string {
    this.#lastPeriod = Math.max(this.#lastPeriod + 1, Math.floor(Date.now() / PERIOD_MS));
    return this.#generator.generate({ timestamp: this.#lastPeriod * PERIOD_MS });
  }

  wrongCode(): string {
    const near = [-2, -1, 0, 1, 2].map((step) =>
      this.#generator.generate({ timestamp: Date.now() + step * PERIOD_MS }),
    );
    return [..."012345"].map((digit) => digit.repeat(6)).find((code) => !near.includes(code)) ?? "";
  }
}
