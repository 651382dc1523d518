import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { useInstance } from "#web/store/instance.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";

const LINK =
  "inline-flex min-h-11 min-w-11 items-center justify-center rounded-control underline-offset-4 hover:underline";

function Feedback() {
  const { t } = useTexts();
  const address = useInstance()?.contactEmail;
  if (!address) return <p className="text-soft">{t("shell.noContact")}</p>;
  return (
    <>
      <p>{t("shell.feedbackHelp")}</p>
      <a href={`mailto:${address}`} className={buttonClass("primary", "w-full wrap-anywhere")}>
        {address}
      </a>
    </>
  );
}

export function Footer() {
  const { t } = useTexts();
  const [isAsking, setAsking] = useState(false);
  return (
    <footer className="mt-12 flex flex-wrap items-center justify-between gap-x-8 border-t py-3 text-sm text-soft">
      <div className="flex flex-wrap gap-x-3 max-[359px]:text-[0.8125rem] sm:gap-x-5">
        {(["privacy", "terms", "pricing"] as const).map((page) => (
          <Link key={page} to={`/${page}`} className={LINK}>
            {t(`pages.${page}`)}
          </Link>
        ))}
        <button type="button" onClick={() => setAsking(true)} className={LINK}>
          {t("shell.feedback")}
        </button>
      </div>
      <p className="py-2">{t("shell.credit")}</p>
      {isAsking && (
        <Dialog title={t("shell.feedback")} onClose={() => setAsking(false)}>
          <Feedback />
        </Dialog>
      )}
    </footer>
  );
}
