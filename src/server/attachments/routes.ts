import * as z from "zod/mini";
import {
  FILE_PATHS,
  offerSchema,
  PART_BYTES,
  partSchema,
  uploadStateSchema,
} from "#core/attachments/protocol.ts";
import { idSchema } from "#core/records/record.ts";
import { readQuery } from "#server/platform/http/read-body.ts";
import {
  type AppContext,
  getRoute,
  postRoute,
  putRoute,
  type Route,
  viewerOf,
} from "#server/platform/http/route.ts";
import type { Services } from "#server/platform/services.ts";
import { type Sender, takeOffer, takePart } from "./receive-file.ts";
import { serveFile } from "./serve-file.ts";

const contentSchema = z.object({ id: idSchema });

function senderOf(context: AppContext): Sender {
  const { id, access } = viewerOf(context);
  return { userId: id, premium: access !== null };
}

export function attachmentRoutes(services: Services): Route[] {
  return [
    postRoute({
      path: FILE_PATHS.offers,
      summary: "Offer an attachment's file, and learn which part of it is wanted next",
      body: offerSchema,
      answer: uploadStateSchema,
      act: (context, offer) => takeOffer(services, senderOf(context), offer),
    }),
    putRoute({
      path: FILE_PATHS.parts,
      summary: `Send the ${PART_BYTES} bytes of a file that start at the offset, or its last ones`,
      maxBytes: PART_BYTES,
      query: partSchema,
      answer: uploadStateSchema,
      act: (context, bytes) =>
        takePart(services, senderOf(context), readQuery(context.req, partSchema), bytes),
    }),
    getRoute({
      path: FILE_PATHS.content,
      summary: "An attachment's file, or the range of it that the Range header names",
      query: contentSchema,
      act(context) {
        const { id } = readQuery(context.req, contentSchema);
        return serveFile(services, context, { userId: viewerOf(context).id, id });
      },
    }),
  ];
}
