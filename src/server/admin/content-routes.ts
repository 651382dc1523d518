import { desc, eq, getTableColumns } from "drizzle-orm";
import * as api from "#core/admin/content.ts";
import { MAX_PICTURE_BYTES } from "#core/content/protocol.ts";
import { encodePicture } from "#server/content/encode-picture.ts";
import { announcements, backgrounds } from "#server/content/tables.ts";
import {
  readTranslations,
  removeTranslations,
  storeTranslations,
} from "#server/content/translations.ts";
import { DONE } from "#server/platform/done.ts";
import { readQuery } from "#server/platform/http/read-body.ts";
import { putRoute, type Route, viewerOf } from "#server/platform/http/route.ts";
import { adminAction, adminRead, auditedRequest, type Desk } from "./desk.ts";
import { refusal } from "./refusals.ts";

const aboutId = ({ id }: { id: string }) => ({ detail: id });

async function doneIfThere(changed: PromiseLike<unknown[]>) {
  if ((await changed).length === 0) throw refusal("gone");
  return DONE;
}

export function contentAdminRoutes(desk: Desk): Route[] {
  const { db } = desk;
  const { phone, desktop, createdAt, createdBy, ...backgroundColumns } =
    getTableColumns(backgrounds);
  return [
    adminRead(api.listMessages, "Every announcement", async () => {
      const rows = await db.select().from(announcements).orderBy(desc(announcements.createdAt));
      return rows.map(({ createdBy, ...row }) => ({ ...row, createdAt: row.createdAt.getTime() }));
    }),
    adminAction(desk, api.saveMessage, {
      summary: "Make or change an announcement. Who has seen it is not shown it again",
      maxBytes: 64 * 1024,
      note: ({ title, isActive }) => ({ detail: `${title}, isActive=${isActive}` }),
      act: ({ id, ...message }, context) =>
        doneIfThere(
          id
            ? db.update(announcements).set(message).where(eq(announcements.id, id)).returning()
            : db
                .insert(announcements)
                .values({ ...message, createdBy: viewerOf(context).id })
                .returning(),
        ),
    }),
    adminAction(desk, api.deleteMessage, {
      summary: "Delete an announcement",
      note: aboutId,
      act: ({ id }) =>
        doneIfThere(db.delete(announcements).where(eq(announcements.id, id)).returning()),
    }),

    adminRead(api.listBackgrounds, "Every background", () =>
      db.select(backgroundColumns).from(backgrounds).orderBy(desc(createdAt)),
    ),
    putRoute({
      path: api.uploadBackground.path,
      summary: "Add a background",
      query: api.uploadBackground.input,
      maxBytes: MAX_PICTURE_BYTES - 1,
      answer: api.uploadBackground.answer,
      act(context, file) {
        const season = readQuery(context.req, api.uploadBackground.input);
        return auditedRequest(
          desk,
          context,
          { detail: Object.values(season).join(" ") },
          async () => {
            if (season.endDate < season.startDate) throw refusal("ends-before-start");
            const pictures = await encodePicture(file);
            await db
              .insert(backgrounds)
              .values({ ...season, ...pictures, createdBy: viewerOf(context).id });
            return DONE;
          },
        );
      },
    }),
    adminAction(desk, api.switchBackground, {
      summary: "Activate or deactivate a background",
      note: ({ id, isActive }) => ({ detail: `${id}, isActive=${isActive}` }),
      act: ({ id, isActive }) =>
        doneIfThere(
          db
            .update(backgrounds)
            .set({ isActive })
            .where(eq(backgrounds.id, id))
            .returning(backgroundColumns),
        ),
    }),
    adminAction(desk, api.deleteBackground, {
      summary: "Delete a background and its pictures",
      note: aboutId,
      act: ({ id }) =>
        doneIfThere(
          db.delete(backgrounds).where(eq(backgrounds.id, id)).returning(backgroundColumns),
        ),
    }),

    adminRead(api.listTranslations, "Every text, as it is built in and as it is shown", () =>
      readTranslations(db),
    ),
    adminAction(desk, api.saveTranslations, {
      summary: "Change texts for everyone",
      maxBytes: 4 * 1024 * 1024,
      note: ({ edits }) => ({ detail: edits.map(({ key }) => key).join(", ") }),
      act: ({ edits }) => storeTranslations(db, edits).then(() => DONE),
    }),
    adminAction(desk, api.deleteTranslation, {
      summary: "Go back to the built-in text, in both languages",
      note: ({ key }) => ({ detail: key }),
      act: ({ key }) => removeTranslations(db, [key]).then(() => DONE),
    }),
  ];
}
