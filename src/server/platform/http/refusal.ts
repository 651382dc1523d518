import type { ContentfulStatusCode } from "hono/utils/http-status";

/** Thrown to answer with `{ code, message, field? }`. Programs read the code, people the message. */
export class Refusal extends Error {
  readonly status: ContentfulStatusCode;
  readonly code: string;
  readonly field: string | undefined;

  constructor(status: ContentfulStatusCode, code: string, message: string, field?: string) {
    super(message);
    this.status = status;
    this.code = code;
    this.field = field;
  }
}
