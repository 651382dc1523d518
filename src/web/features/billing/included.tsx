import { Check } from "lucide-react";
import { useTexts } from "#web/i18n/texts.ts";

const POINTS = ["journal", "moods", "plans", "devices", "noAds"] as const;

export function Included() {
  const { t } = useTexts();
  return (
    <ul className="space-y-2">
      {POINTS.map((point) => (
        <li key={point} className="flex gap-3">
          <Check size={20} className="mt-0.5 text-accent" />
          {t(`billing.included.${point}`)}
        </li>
      ))}
    </ul>
  );
}
