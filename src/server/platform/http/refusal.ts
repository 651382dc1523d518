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

/** Makes a feature's refusals from its table of status and message by code. */
export function refusalsOf<Code extends string>(
  table: Record<Code, readonly [status: ContentfulStatusCode, message: string]>,
): (code: Code) => Refusal {
  return (code) => {
    const [status, message] = table[code];
    return new Refusal(status, code, message);
  };
}

export const needsSubscription = () =>
  new Refusal(402, "subscription", "This needs a subscription.");

export const needsSecondFactor = () =>
  new Refusal(403, "second-factor-needed", "An admin has to sign in with a code or a passkey.");
