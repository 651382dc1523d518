import { oneOf } from "#core/records/kind.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Badge } from "#web/ui/badge.tsx";

/** Paddle's statuses of subscriptions and of transactions. */
const TONES = {
  active: "good",
  completed: "good",
  trialing: "plain",
  paused: "plain",
  billed: "plain",
  paid: "plain",
  past_due: "warm",
  canceled: "danger",
} as const;
const STATUSES = [
  "active",
  "completed",
  "trialing",
  "paused",
  "billed",
  "paid",
  "past_due",
  "canceled",
] as const;
const CHANGES = ["cancel", "pause", "resume"] as const;

export function useStatusWords() {
  const { t } = useTexts();
  return (status: string, scheduled?: string | null) => {
    const [known, change] = [oneOf(STATUSES, status), oneOf(CHANGES, scheduled)];
    const name = known ? t(`admin.statuses.${known}`) : status;
    return change ? `${name}, ${t(`admin.scheduled.${change}`)}` : name;
  };
}

export function StatusBadge({ status, scheduled }: { status: string; scheduled?: string | null }) {
  const statusOf = useStatusWords();
  return (
    <Badge tone={TONES[oneOf(STATUSES, status) ?? "billed"]}>{statusOf(status, scheduled)}</Badge>
  );
}

export function ActiveBadge({ isActive }: { isActive: boolean }) {
  const { t } = useTexts();
  return (
    <Badge tone={isActive ? "good" : "plain"}>
      {t(isActive ? "admin.active" : "admin.inactive")}
    </Badge>
  );
}
