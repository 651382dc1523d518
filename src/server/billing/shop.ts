import type { Services } from "#server/platform/services.ts";
import type { openCatalogue } from "./catalogue.ts";
import type { PaddleAdapter } from "./paddle/adapter.ts";
import type { Fact } from "./paddle/facts.ts";

/** What everything that deals with Paddle needs. */
export interface Shop extends Services {
  paddle: PaddleAdapter;
  catalogue: ReturnType<typeof openCatalogue>;
  /** Stores what Paddle answered, without waiting for its webhook, and hands it on. */
  keep<Answer extends Fact>(answer: Answer | Promise<Answer>): Promise<Answer>;
}
