import * as z from "zod/mini";
import { ACCOUNT_HEADER } from "#core/accounts/viewer.ts";
import type { Route } from "./route.ts";

const refusalSchema = z.object({
  code: z.string(),
  message: z.string(),
  field: z.optional(z.string()),
});

function json(schema: z.ZodMiniType, io: "input" | "output") {
  return { "application/json": { schema: z.toJSONSchema(schema, { io }) } };
}

function parameters(query: z.ZodMiniObject) {
  const { properties = {}, required = [] } = z.toJSONSchema(query);
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: "query",
    required: required.includes(name),
    schema,
  }));
}

function requestBody({ method, body }: Route) {
  if (method === "PUT") return { required: true, content: { "application/octet-stream": {} } };
  return body && { required: true, content: json(body, "input") };
}

function operation(route: Route, isPublic: boolean) {
  return {
    summary: route.summary,
    security: isPublic ? [] : [{ session: [], account: [] }],
    parameters: route.query && parameters(route.query),
    requestBody: requestBody(route),
    responses: {
      200: { description: "Done", content: route.answer && json(route.answer, "input") },
      "4XX": { description: "Refused", content: json(refusalSchema, "output") },
    },
  };
}

export function describeApi(routes: Route[], isPublic: (route: Route) => boolean): object {
  const paths: Record<string, object> = {};
  for (const route of routes) {
    const method = route.method.toLowerCase();
    paths[route.path] = { ...paths[route.path], [method]: operation(route, isPublic(route)) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Dagbók", version: "1" },
    components: {
      securitySchemes: {
        session: { type: "apiKey", in: "cookie", name: "dagbok.session_token" },
        account: { type: "apiKey", in: "header", name: ACCOUNT_HEADER },
      },
    },
    paths,
  };
}
