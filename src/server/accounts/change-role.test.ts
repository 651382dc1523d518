import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { signUp, signUpAdmin } from "#tests/support/member.ts";
import { serverForTest } from "#tests/support/server.ts";
import { grantAdmin, listAdmins, revokeAdmin } from "./change-role.ts";
import { users } from "./tables.ts";

test("the owner counts as an admin once verified, and cannot be demoted", async () => {
  const server = await serverForTest({ environment: { OWNER_EMAIL: "owner@example.com" } });
  const { db, config } = server.services;
  const owner = await signUp(server, { email: "owner@example.com" });
  const admin = await signUpAdmin(server);
  expect(await revokeAdmin(db, config, owner.id)).toBe("not-admin");
  expect(await revokeAdmin(db, config, admin.id)).toBe("last-admin");

  await db.update(users).set({ emailVerified: true }).where(eq(users.id, owner.id));
  expect(await revokeAdmin(db, config, owner.id)).toBe("owner");
  expect(await revokeAdmin(db, config, admin.id)).toBe("revoked");
  expect(await owner.viewer()).toMatchObject({ admin: true });
  expect(await admin.viewer()).toMatchObject({ admin: false });
});

test("when all admins step down at once, one stays", async () => {
  const server = await serverForTest();
  const { db, config } = server.services;
  const admins = [await signUp(server), await signUp(server), await signUp(server)];

  for (let round = 0; round < 10; round += 1) {
    for (const { id } of admins) await grantAdmin(db, id);
    await Promise.all(admins.map(({ id }) => revokeAdmin(db, config, id)));
    expect(await listAdmins(db, config)).toHaveLength(1);
  }
});
