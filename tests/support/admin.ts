import type * as z from "zod/mini";
import { ADMIN_API, type Endpoint } from "#core/admin/endpoint.ts";
import { type Answer, bodyOf } from "./client.ts";
import { type Member, signUpAdmin } from "./member.ts";
import type { TestServer } from "./server.ts";

/** An admin who calls the console's routes. Each answer is checked against its schema. */
export class Admin {
  readonly member: Member;

  constructor(member: Member) {
    this.member = member;
  }

  async read<Input extends z.ZodMiniType<Record<string, string | undefined>>, Result>(
    { path, answer }: Endpoint<Input, z.ZodMiniType<Result>>,
    query: z.input<Input> & object,
  ): Promise<Result> {
    const search = new URLSearchParams(Object.entries(query));
    return answer.parse(bodyOf(await this.member.get(`${path}?${search}`)));
  }

  try<Input extends z.ZodMiniType>(
    { path }: Endpoint<Input, z.ZodMiniType>,
    body: z.input<Input>,
  ): Promise<Answer> {
    return this.member.post(path, body);
  }

  async do<Input extends z.ZodMiniType, Result>(
    endpoint: Endpoint<Input, z.ZodMiniType<Result>>,
    body: z.input<Input>,
  ): Promise<Result> {
    return endpoint.answer.parse(bodyOf(await this.try(endpoint, body)));
  }
}

export const newAdmin = async (server: TestServer) => new Admin(await signUpAdmin(server));

export const refusedWith = (code: string) => ({ body: { code } });

/** A well-formed body for each of the console's actions, with the one that deletes last. */
export function adminForms(userId: string): Record<string, Record<string, unknown>> {
  const [id, subscriptionId] = ["00000000-0000-7000-8000-000000000001", `sub_${"0".repeat(26)}`];
  const forms = {
    "failures/retry": { kind: "job", id },
    "users/edit": { userId, firstName: "Þóra", privacy: { cookies: true }, requestsDeletion: true },
    "users/extend-trial": { userId, days: 7 },
    "users/resend-verification": { userId },
    "users/reset-two-factor": { userId },
    "users/refund-and-cancel": { userId, transactionId: `txn_${"0".repeat(26)}` },
    "roles/add": { email: "nobody@example.com" },
    "roles/remove": { userId },
    export: { table: "users", search: "example" },
    "subscriptions/change": { subscriptionId, action: "pause", resumeOn: "2040-01-01" },
    "transactions/refund": { transactionId: `txn_${"0".repeat(26)}` },
    codes: {
      code: "FUZZ",
      type: "trial",
      trialDays: 30,
      maxUses: 1,
      validUntil: "2030-01-01T00:00:00Z",
    },
    "codes/delete": { code: "FUZZ" },
    "messages/save": { title: "News", content: "Words", isActive: true },
    "messages/delete": { id },
    "backgrounds/switch": { id, isActive: false },
    "backgrounds/delete": { id },
    "translations/save": { edits: [{ key: "common.add", en: "Put in", is: "Setja inn" }] },
    "translations/delete": { key: "common.add" },
    "testing/webhook": {},
    "testing/status": {},
    "testing/link": { subscriptionId },
    "testing/lookup": { email: "nobody@example.com" },
    "users/delete": { userId },
  };
  return Object.fromEntries(
    Object.entries(forms).map(([name, form]) => [`${ADMIN_API}/${name}`, form]),
  );
}
