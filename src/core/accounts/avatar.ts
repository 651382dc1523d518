import * as z from "zod/mini";
import { derivedId } from "#core/records/ids.ts";
import type { Kind } from "#core/records/kind.ts";

const schema = z.object({
  /** A small JPEG in base64. As a record it shows offline, and no admin is ever sent it. */
  avatar: z.optional(z.base64()),
});

export const profileKind: Kind<z.infer<typeof schema>> = {
  name: "profile",
  schema,
  permanent: true,
};
export const PROFILE_ID = derivedId("profile");
