import { BookOpen, ChevronLeft, Copy, Share, SquarePlus, Star } from "lucide-react";
import { useTexts } from "#web/i18n/texts.ts";
import { Card } from "#web/ui/card.tsx";

const MARKED = "rounded-control bg-tint text-accent ring-2 ring-accent";
const ROW = "flex items-center justify-between px-3 py-2 text-sm";
const OTHER_APP = <span className="size-11 rounded-control bg-line" />;

/** The menu's words are as an iPhone in English has them, in both languages. */
const PICTURES = {
  share: (
    <div className="flex items-center justify-around">
      <ChevronLeft />
      <span className={`${MARKED} p-2`}>
        <Share />
      </span>
      <BookOpen />
      <Copy />
    </div>
  ),
  add: (
    <div lang="en">
      <div className={ROW}>
        <span className="h-2 w-28 rounded-full bg-line" />
        <Star size={20} />
      </div>
      <div className={`${ROW} ${MARKED} font-semibold`}>
        Add to Home Screen
        <SquarePlus size={20} />
      </div>
    </div>
  ),
  open: (
    <div className="flex justify-around">
      {OTHER_APP}
      <img alt="" src="/icon.svg" className={`${MARKED} size-11 ring-offset-2 ring-offset-page`} />
      {OTHER_APP}
      {OTHER_APP}
    </div>
  ),
};

export function AddToHomeScreen() {
  const { t } = useTexts();
  return (
    <Card className="space-y-4">
      <p>{t("firstRun.install.why")}</p>
      <ol className="list-inside list-decimal space-y-4">
        {(["share", "add", "open"] as const).map((step) => (
          <li key={step}>
            {t(`firstRun.install.${step}`)}
            <div aria-hidden className="mt-2 max-w-xs rounded-card bg-page p-3 text-soft">
              {PICTURES[step]}
            </div>
          </li>
        ))}
      </ol>
    </Card>
  );
}
