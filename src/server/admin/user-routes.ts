import * as api from "#core/admin/users.ts";
import { toLanguage } from "#core/settings/language.ts";
import { loadViewer } from "#server/access/load-viewer.ts";
import { freshViewerOf } from "#server/accounts/fresh-sign-in.ts";
import { DONE } from "#server/platform/done.ts";
import { type Route, viewerOf } from "#server/platform/http/route.ts";
import { refundAndEnd } from "./change-billing.ts";
import { adminAction, adminRead, auditedRequest, type Desk, shopOf } from "./desk.ts";
import { changeUser, removeUser, setAdmin } from "./edit-user.ts";
import { tableAsCsv } from "./export-table.ts";
import { findUser, idOfEmail } from "./find-user.ts";
import { auditListing, roleListing, userListing } from "./listings.ts";
import { refusal } from "./refusals.ts";
import { readPage, readRows } from "./sql.ts";
import { describeMember, lengthenTrial, mailVerification, removeFactors } from "./support.ts";

const aboutUser = ({ userId }: { userId: string }) => ({ userId });

/** Choices are noted with their values, and names only as having been changed. */
function describeEdit({ userId, privacy, ...fields }: { userId: string; privacy?: object }) {
  const parts = Object.entries({ ...fields, ...privacy }).map(([name, value]) =>
    typeof value === "boolean" ? `${name}=${value}` : name,
  );
  return { userId, detail: parts.join(", ") };
}

export function userRoutes(desk: Desk): Route[] {
  const { db, config } = desk;
  return [
    adminRead(api.listUsers, "A page of accounts", (query) =>
      readPage(db, userListing(config, query.search), query),
    ),
    adminAction(desk, api.editUser, {
      summary:
        "Change an account, or register its requests. A change of role needs a fresh sign-in",
      note: describeEdit,
      async act(edit, context) {
        if (edit.admin !== undefined) await freshViewerOf(desk, context);
        await changeUser(desk, edit);
        return DONE;
      },
    }),
    adminAction(desk, api.deleteUser, {
      summary: "Erase an account and cancel its subscription. Needs a fresh sign-in",
      note: aboutUser,
      async act({ userId }, context) {
        if ((await freshViewerOf(desk, context)).id === userId) throw refusal("own-account");
        return removeUser(desk, userId);
      },
    }),
    adminRead(
      api.readSupport,
      "Why a member has access, their payments and their last push",
      ({ userId }, context) =>
        auditedRequest(desk, context, { userId }, () => describeMember(desk, userId)),
    ),
    adminAction(desk, api.extendTrial, {
      summary: "Lengthen a member's trial, or give them one",
      note: ({ userId, days }) => ({ userId, detail: `days=${days}` }),
      act: ({ userId, days }) => lengthenTrial(desk, userId, days).then(() => DONE),
    }),
    adminAction(desk, api.resendVerification, {
      summary: "Mail a member the verification link again",
      note: aboutUser,
      act: ({ userId }) => mailVerification(desk, userId).then(() => DONE),
    }),
    adminAction(desk, api.resetTwoFactor, {
      summary: "Remove a member's two-factor and passkeys. Needs a fresh sign-in",
      note: aboutUser,
      async act({ userId }, context) {
        await removeFactors(desk, (await freshViewerOf(desk, context)).id, userId);
        return DONE;
      },
    }),
    adminAction(desk, api.refundAndCancel, {
      summary: "End a member's subscription at once, and refund their last payment",
      note: ({ userId, transactionId }) => ({ userId, detail: transactionId ?? "" }),
      act: ({ userId, transactionId }) =>
        refundAndEnd(shopOf(desk), userId, transactionId).then(() => DONE),
    }),

    adminRead(api.listRoles, "Every admin", () => readRows(db, roleListing(config))),
    adminAction(desk, api.addAdmin, {
      summary: "Make an account an admin. Needs a fresh sign-in",
      note: async ({ email }) => ({ userId: await idOfEmail(db, email) }),
      async act({ email }, context) {
        await freshViewerOf(desk, context);
        const { id } = await findUser(db, await idOfEmail(db, email));
        if ((await loadViewer(desk, id))?.admin) throw refusal("already-admin");
        await setAdmin(desk, id, true);
        return DONE;
      },
    }),
    adminAction(desk, api.removeAdmin, {
      summary: "Take the admin role away. Needs a fresh sign-in",
      note: aboutUser,
      async act({ userId }, context) {
        await freshViewerOf(desk, context);
        await setAdmin(desk, userId, false);
        return DONE;
      },
    }),

    adminRead(api.listAudit, "A page of what admins have done", async (query) =>
      readPage(db, await auditListing(db, query.search), query),
    ),
    adminAction(desk, api.exportTable, {
      summary: "A whole table, as CSV",
      note: ({ table }) => ({ detail: table }),
      async act({ table, search }, context) {
        const file = await tableAsCsv(desk, table, search, toLanguage(viewerOf(context).language));
        return context.body(file, 200, { "Content-Type": "application/octet-stream" });
      },
    }),
  ];
}
