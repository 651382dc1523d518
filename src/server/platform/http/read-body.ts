import type { HonoRequest, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as z from "zod/mini";
import { Refusal } from "./refusal.ts";

const FORM_BYTES = 16 * 1024;

export function limitBody(maxSize = FORM_BYTES): MiddlewareHandler {
  const limit = bodyLimit({
    maxSize,
    onError(context) {
      // The rest of the body is never read, so this connection cannot carry another request.
      context.header("Connection", "close");
      throw new Refusal(413, "too-large", `The request is larger than ${maxSize} bytes.`);
    },
  });
  // Node reads no more than a stated length, and Hono would first turn the body into a web stream.
  return (context, next) =>
    Number(context.req.header("Content-Length")) <= maxSize ? next() : limit(context, next);
}

export async function readBody<Body>(
  request: HonoRequest,
  schema: z.ZodMiniType<Body>,
): Promise<Body> {
  // Another site cannot send this type without asking first, which stops forged forms.
  if (!/^application\/json\s*(;|$)/i.test(request.header("Content-Type") ?? "")) {
    throw new Refusal(415, "not-json", "The body must be sent as application/json.");
  }
  const json: unknown = await request.json().catch(() => {
    throw new Refusal(400, "not-json", "The body is not valid JSON.");
  });

  return validate(json, schema);
}

export async function readBytes(request: HonoRequest): Promise<Uint8Array<ArrayBuffer>> {
  const body = await request.arrayBuffer().catch(() => {
    throw new Refusal(400, "cut-off", "The body did not arrive whole.");
  });
  return new Uint8Array(body);
}

export function readQuery<Query>(request: HonoRequest, schema: z.ZodMiniType<Query>): Query {
  return validate(request.query(), schema);
}

function validate<Value>(input: unknown, schema: z.ZodMiniType<Value>): Value {
  const result = schema.safeParse(input, { error: z.locales.en().localeError });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.join(".") || "body";
  throw new Refusal(400, "invalid", `${field}: ${issue?.message}`, field);
}
