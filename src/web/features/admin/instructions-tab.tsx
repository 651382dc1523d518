import { readSetup, SERVICES } from "#core/admin/figures.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Badge } from "#web/ui/badge.tsx";
import { Card } from "#web/ui/card.tsx";
import { useRead } from "./calls.ts";
import { Loaded } from "./loaded.tsx";
import { Id } from "./table.tsx";

const TOPICS = [
  "overview",
  "users",
  "roles",
  "billing",
  "health",
  "content",
  "translations",
  "audit",
] as const;

const SETTINGS: Record<(typeof SERVICES)[number], string> = {
  address: "PUBLIC_URL",
  database: "DATABASE_URL",
  files: "S3_URL",
  mail: "SMTP_URL",
  paddle: "PADDLE_*",
  google: "GOOGLE_*",
  owner: "OWNER_EMAIL",
  legal: "OPERATOR_NAME, CONTACT_EMAIL",
  secondFactor: "ADMIN_REQUIRE_2FA",
};

export function InstructionsTab() {
  const { t } = useTexts();
  const read = useRead(readSetup, {});
  return (
    <div className="grid items-start gap-4 md:grid-cols-[3fr_2fr]">
      <Card title={t("admin.guide.title")}>
        <p>{t("admin.guide.lead")}</p>
        {TOPICS.map((topic) => (
          <div key={topic} className="mt-4">
            <h3 className="text-lg">{t(`admin.tabs.${topic}`)}</h3>
            <p className="text-soft">{t(`admin.guide.topics.${topic}`)}</p>
          </div>
        ))}
      </Card>
      <Card title={t("admin.guide.checklist")}>
        <Loaded read={read} failed={t("admin.fetchFailed")}>
          {(configured) => (
            <ul className="divide-y">
              {SERVICES.map((service) => (
                <li key={service} className="flex items-center justify-between gap-3 py-2">
                  <p>
                    {t(`admin.guide.services.${service}`)}
                    <Id>{SETTINGS[service]}</Id>
                  </p>
                  <Badge tone={configured[service] ? "good" : "warm"}>
                    {t(configured[service] ? "admin.guide.set" : "admin.guide.notSet")}
                  </Badge>
                </li>
              ))}
            </ul>
          )}
        </Loaded>
      </Card>
    </div>
  );
}
