import * as z from "zod/mini";
import { announcementSchema, seasonSchema } from "#core/content/protocol.ts";
import { LANGUAGES } from "#core/settings/language.ts";
import { daySchema } from "#core/time/day.ts";
import { byId, done, endpoint, nothing, typedText } from "./endpoint.ts";

export const MESSAGE_LENGTH = { title: 200, content: 4000 };
export const MAX_TEXT_LENGTH = 4000;
const MAX_TEXT_EDITS = 200;

const filledIn = (max: number) => typedText(max).check(z.minLength(1));

const messageSchema = z.extend(announcementSchema, {
  isActive: z.boolean(),
  createdAt: z.number(),
});
export type ListedMessage = z.infer<typeof messageSchema>;

export const listMessages = endpoint("messages", nothing, z.array(messageSchema));
export const saveMessage = endpoint(
  "messages/save",
  z.object({
    /** Without it, the message is new. */
    id: z.optional(z.uuid()),
    title: filledIn(MESSAGE_LENGTH.title),
    content: filledIn(MESSAGE_LENGTH.content),
    isActive: z.boolean(),
  }),
  done,
);
export const deleteMessage = endpoint("messages/delete", byId, done);

const backgroundSchema = z.extend(seasonSchema, { name: z.string(), isActive: z.boolean() });
export type ListedBackground = z.infer<typeof backgroundSchema>;

const storableDay = daySchema.check(z.regex(/^2/));

export const listBackgrounds = endpoint("backgrounds", nothing, z.array(backgroundSchema));
/** A PUT of the picture, with this as its query. */
export const uploadBackground = endpoint(
  "backgrounds/upload",
  z.object({ name: filledIn(100), startDate: storableDay, endDate: storableDay }),
  done,
);
export const switchBackground = endpoint(
  "backgrounds/switch",
  z.extend(byId, { isActive: z.boolean() }),
  done,
);
export const deleteBackground = endpoint("backgrounds/delete", byId, done);

export const textKeySchema = z
  .string()
  .check(z.trim(), z.regex(/^[a-z][\w-]*(\.[\w-]+)*$/i), z.maxLength(200));
const wording = z.record(z.enum(LANGUAGES), z.string());

const translationSchema = z.object({
  key: z.string(),
  /** Null for a key that an admin has added. */
  builtIn: z.nullable(wording),
  shown: wording,
  isEdited: z.boolean(),
});
export type Translation = z.infer<typeof translationSchema>;

const textEditSchema = z.object({
  key: textKeySchema,
  en: filledIn(MAX_TEXT_LENGTH),
  is: filledIn(MAX_TEXT_LENGTH),
});
export type TextEdit = z.infer<typeof textEditSchema>;

export const listTranslations = endpoint("translations", nothing, z.array(translationSchema));
export const saveTranslations = endpoint(
  "translations/save",
  z.object({ edits: z.array(textEditSchema).check(z.minLength(1), z.maxLength(MAX_TEXT_EDITS)) }),
  done,
);
export const deleteTranslation = endpoint(
  "translations/delete",
  z.object({ key: textKeySchema }),
  done,
);
