import * as z from "zod/mini";
import { nutrientFields } from "#core/food/nutrients.ts";
import { commonFields, type Kind } from "#core/records/kind.ts";
import { servingField } from "./meal.ts";

const schema = z.object({
  ...commonFields,
  name: z.optional(z.string()),
  /** What the nutrients are for. Without it they are for one serving. */
  serving: servingField,
  ...nutrientFields,
});
export type OwnFoodValues = z.infer<typeof schema>;

/** A food that the member saved. An entry copies it, so changing it leaves the diary as it was. */
export const ownFoodKind: Kind<OwnFoodValues> = { name: "ownFood", schema };
