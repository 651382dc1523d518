import { Link } from "@tanstack/react-router";
import { useTexts } from "#web/i18n/texts.ts";
import { BackLink } from "#web/ui/back-link.tsx";
import { buttonClass } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { Page } from "#web/ui/page.tsx";

const TOPICS = [
  "add",
  "next",
  "lowEnergy",
  "away",
  "mood",
  "lookBack",
  "essential",
  "meals",
  "reminders",
  "safe",
] as const;

export function InstructionsPage() {
  const { t } = useTexts();
  return (
    <Page
      narrow
      title={t("instructions.title")}
      lead={t("instructions.lead")}
      back={<BackLink to="/settings" label={t("pages.settings")} />}
    >
      {TOPICS.map((topic) => (
        <Card key={topic} title={t(`instructions.topics.${topic}.title`)}>
          <p>{t(`instructions.topics.${topic}.text`)}</p>
        </Card>
      ))}
      <Link to="/start" className={buttonClass("secondary", "max-sm:w-full")}>
        {t("instructions.startAgain")}
      </Link>
    </Page>
  );
}
