import { Link } from "@tanstack/react-router";
import {
  ChartLine,
  CloudOff,
  Gift,
  Heart,
  Languages,
  Lock,
  PenLine,
  Pill,
  Sprout,
} from "lucide-react";
import { Footer } from "#web/app/shell/footer.tsx";
import { Toggles } from "#web/app/shell/toggles.tsx";
import { Price } from "#web/features/billing/price.tsx";
import { StartLink } from "#web/features/billing/start-link.tsx";
import { useTexts } from "#web/i18n/texts.ts";
import { useInstance } from "#web/store/instance.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { CARD } from "#web/ui/card.tsx";
import { Logo } from "#web/ui/logo.tsx";
import { useDocumentTitle } from "#web/ui/page.tsx";
import { Glimpse } from "./glimpse.tsx";

const REASONS = [
  ["quick", PenLine],
  ["safe", CloudOff],
  ["today", Gift],
  ["essential", Pill],
  ["projects", Sprout],
  ["patterns", ChartLine],
  ["kind", Heart],
  ["private", Lock],
  ["bilingual", Languages],
] as const;

/** The build renders this to HTML too, so it must read well without scripts or inline styles. */
export function WelcomePage() {
  const { t } = useTexts();
  const trialDays = useInstance()?.welcomeTrialDays ?? null;
  useDocumentTitle(t("welcome.tabTitle"));

  return (
    <div className="mx-auto max-w-6xl px-4 sm:px-8">
      <header className="flex items-center py-2 lg:py-4">
        <div className="mr-auto">
          <Logo />
        </div>
        <Toggles />
        <Link to="/auth" className={buttonClass("quiet", "-mr-3")}>
          {t("pages.signIn")}
        </Link>
      </header>

      <main className="space-y-16 pt-6 sm:space-y-24 sm:pt-12">
        <div className="grid items-center gap-10 lg:grid-cols-[1.15fr_1fr] lg:gap-16">
          <div>
            <p className="font-semibold text-accent">{t("welcome.audience")}</p>
            <h1 className="mt-3 text-4xl/tight sm:text-6xl/[1.1]">{t("welcome.title")}</h1>
            <p className="mt-5 max-w-xl text-lg text-soft sm:text-xl">{t("welcome.lead")}</p>
            <StartLink
              trialDays={trialDays}
              className="mt-8 min-h-13 w-full text-lg sm:w-auto sm:px-8"
            />
            {trialDays !== null && (
              <p className="mt-3 text-sm text-balance text-soft max-sm:text-center">
                {t("billing.noCard")}
              </p>
            )}
            <Link to="/shopping" className={buttonClass("quiet", "mt-2 max-sm:w-full sm:-ml-3")}>
              {t("shopping.tryIt")}
            </Link>
          </div>
          <Glimpse />
        </div>

        <section>
          <h2 className="text-3xl sm:text-4xl">{t("welcome.reasonsTitle")}</h2>
          <ul className="mt-8 grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
            {REASONS.map(([reason, Icon]) => (
              <li key={reason} className={`${CARD} p-6 sm:max-lg:last:col-span-2`}>
                <span className="flex size-11 items-center justify-center rounded-control bg-tint text-accent">
                  <Icon size={22} />
                </span>
                <h3 className="mt-4 text-xl">{t(`welcome.reasons.${reason}.title`)}</h3>
                <p className="mt-2 text-soft">{t(`welcome.reasons.${reason}.text`)}</p>
              </li>
            ))}
          </ul>
        </section>

        <section className="space-y-5 rounded-card bg-tint px-6 py-12 text-center">
          <h2 className="text-3xl sm:text-4xl">{t("welcome.priceTitle")}</h2>
          <Price />
          <p className="mx-auto max-w-lg text-balance text-soft">{t("billing.keepYourWords")}</p>
          <Link to="/pricing" className={buttonClass("secondary")}>
            {t("welcome.seePricing")}
          </Link>
        </section>
      </main>
      <Footer />
    </div>
  );
}
