import { GIVEN_BY_ADMIN, readSupport } from "#core/admin/users.ts";
import { oneOf } from "#core/records/kind.ts";
import { PUSH_RESULTS } from "#core/reminders/protocol.ts";
import { Dialog } from "#web/ui/dialog.tsx";
import { Facts } from "#web/ui/facts.tsx";
import { useRead } from "./calls.ts";
import type { UserDialogProps } from "./edit-user-dialog.tsx";
import { Loaded } from "./loaded.tsx";
import { useStatusWords } from "./status-badge.tsx";
import { type Support, SupportActions } from "./support-actions.tsx";
import { useWords } from "./use-words.ts";

const REASONS = ["admin", "lifetime", "early", "subscription", "trial"] as const;

function Standing({
  viewer: { access, emailVerified, lapse },
  billing,
  codes,
  lastPush,
  ...support
}: Support) {
  const { t, format, date, moment, money, plan } = useWords();
  const statusOf = useStatusWords();
  const { subscription, payments } = billing;
  const yesOrNo = (isSo: boolean) => t(isSo ? "admin.yes" : "admin.no");
  const pushResult = oneOf(PUSH_RESULTS, lastPush?.result) ?? "refused";
  return (
    <>
      <Facts
        rows={[
          [
            t("admin.support.access"),
            t(`admin.support.reasons.${oneOf(REASONS, access?.reason) ?? "none"}`),
          ],
          [t("admin.support.until"), access?.until && date(access.until)],
          [t("admin.support.ended"), !access && lapse && date(lapse.at)],
          [
            t("admin.support.subscription"),
            subscription &&
              `${plan(subscription.plan)} · ${statusOf(subscription.status, subscription.scheduled?.action)}`,
          ],
          [
            t("admin.support.codes"),
            codes
              .map(
                ({ code, at }) =>
                  `${code === GIVEN_BY_ADMIN ? t("admin.support.givenTrial") : code} (${date(at)})`,
              )
              .join(", "),
          ],
          [t("admin.support.verified"), yesOrNo(emailVerified)],
          [t("admin.support.secondFactor"), yesOrNo(support.hasSecondFactor)],
          [t("admin.support.devices"), format.number(support.pushDevices)],
          [
            t("admin.support.lastPush"),
            lastPush
              ? `${t(`admin.support.pushes.${pushResult}`)}${lastPush.status ? ` (${lastPush.status})` : ""}, ${moment(lastPush.at)}`
              : t("admin.never"),
          ],
        ]}
      />
      <h3 className="text-lg">{t("subscription.history")}</h3>
      {payments.length === 0 && <p className="text-soft">{t("admin.support.noPayments")}</p>}
      <ul className="divide-y empty:hidden">
        {payments.map((payment) => (
          <li key={payment.transactionId} className="flex flex-wrap justify-between gap-x-4 py-2">
            <span className="text-soft">{date(payment.at)}</span>
            {money(payment)} · {t(`subscription.payments.${payment.state}`)}
          </li>
        ))}
      </ul>
    </>
  );
}

/** What answers a support mail, and what can be done about it. */
export function SupportDialog({ user, onClose }: UserDialogProps) {
  const { t } = useWords();
  const read = useRead(readSupport, { userId: user.id });
  return (
    <Dialog title={t("admin.support.title")} onClose={onClose}>
      <p className="font-semibold wrap-anywhere">{user.email}</p>
      <Loaded read={read} failed={t("admin.fetchFailed")}>
        {(support) => (
          <>
            <Standing {...support} />
            <SupportActions {...support} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
