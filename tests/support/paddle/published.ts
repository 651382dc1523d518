import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { parse } from "yaml";
import * as z from "zod";
import { ROOT } from "../../../scripts/run.js";
import type { PaddleEvent } from "./books.ts";
import type { Exchange } from "./stand-in.ts";

/** Paddle's own `openapi.yaml`, and `fixtures/` with webhook bodies. They are no part of this project. */
const FOLDER = join(ROOT, "..", "shared", "data", "paddle");
export const hasPublished = existsSync(FOLDER);

export function publishedWebhooks(): string[] {
  const folder = join(FOLDER, "fixtures");
  return readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
}

/** Each function lists the ways in which something departs from Paddle's description. */
export function openDescription() {
  const text = readFileSync(join(FOLDER, "openapi.yaml"), "utf8");
  const description = z
    .looseObject({ paths: z.record(z.string(), z.unknown()) })
    .parse(parse(text, { maxAliasCount: -1 }));
  const formats = { "date-time": (value: string) => z.iso.datetime().safeParse(value).success };
  const ajv = new Ajv2020({ strict: false, validateSchema: false, logger: false, formats });
  ajv.addSchema(description, "paddle");

  function faults(place: string[], value: unknown): string[] {
    const pointer = [...place, "content", "application/json", "schema"]
      .map((part) => encodeURIComponent(part.replaceAll("/", "~1")))
      .join("/");
    const validate = ajv.getSchema(`paddle#/${pointer}`);
    if (!validate) return [`${place.join(" ")} is not described`];
    return validate(value) ? [] : [`${place.join(" ")}: ${ajv.errorsText(validate.errors)}`];
  }

  return {
    ofEvent: (event: PaddleEvent) =>
      faults(["webhooks", event.event_type, "post", "requestBody"], event),
    ofExchange({ method, path, sent, status, reply }: Exchange): string[] {
      const shape = (address: string) => address.replace(/\{\w+\}|[a-z]{3}_\w{26}/, "*");
      const template = Object.keys(description.paths).find((each) => shape(each) === shape(path));
      const operation = ["paths", template ?? path, method.toLowerCase()];
      if (status >= 400) {
        return ajv.validate("paddle#/components/schemas/error", reply) ? [] : [ajv.errorsText()];
      }
      return [
        ...(sent === undefined ? [] : faults([...operation, "requestBody"], sent)),
        ...faults([...operation, "responses", String(status)], reply),
      ];
    },
  };
}
