import { clsx } from "clsx";
import { CloudCheck } from "lucide-react";
import { type Mood, SCALE_MOODS } from "#core/journal/mood.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { CARD } from "#web/ui/card.tsx";
import { MOOD_ICONS, MoodBadge } from "#web/ui/mood-icon.tsx";

const WEEK: Mood[] = ["okay", "tired", "anxious", "calm", "happy", "excited", "happy"];

/** A drawing of the app, which follows the language and the theme as a screenshot would not. */
export function Glimpse() {
  const { t, format } = useTexts();
  return (
    <div
      role="img"
      aria-label={t("welcome.glimpse")}
      className="min-w-0 space-y-3 rounded-[28px] bg-tint p-3 sm:p-6"
    >
      <div className={`${CARD} p-4 sm:p-5`}>
        <p className="font-serif text-xl font-medium">{t("journal.howAreYou")}</p>
        <div className="-mx-2 mt-3 flex text-center text-xs whitespace-nowrap max-[359px]:text-[10px] sm:text-sm">
          {SCALE_MOODS.map((mood) => {
            const Icon = MOOD_ICONS[mood];
            return (
              <span
                key={mood}
                className={clsx(
                  "flex min-w-11 flex-auto flex-col items-center gap-1 rounded-control py-2",
                  mood === "happy" ? "bg-tint font-semibold text-accent" : "text-soft",
                )}
              >
                <Icon size={28} />
                {t(`moods.${mood}`)}
              </span>
            );
          })}
        </div>
      </div>
      <div className={`${CARD} p-4 sm:p-5`}>
        <div className="flex items-center justify-between gap-3">
          <p className="font-serif text-xl font-medium">{t("welcome.sampleTitle")}</p>
          <span className="flex items-center gap-1.5 text-sm text-soft">
            <CloudCheck size={18} />
            {t("status.saved")}
          </span>
        </div>
        <p className="mt-2 text-soft">{t("welcome.sampleText")}</p>
      </div>
      <div className={`${CARD} flex justify-between p-4 text-xs text-soft sm:p-5 sm:text-sm`}>
        {WEEK.map((mood, index) => (
          <span key={format.weekdayName(index + 1)} className="flex flex-col items-center gap-1.5">
            <MoodBadge mood={mood} small />
            {format.weekdayName(index + 1, "short")}
          </span>
        ))}
      </div>
    </div>
  );
}
