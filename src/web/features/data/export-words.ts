import { DIARY_TABLES } from "#core/export/diary-tables.ts";
import { MANIFEST_NAME } from "#core/export/manifest.ts";
import type { ExportWords } from "#core/export/words.ts";
import type { MissingFile } from "#core/export/write-export.ts";
import type { Clock } from "#core/settings/settings.ts";
import type { Day } from "#core/time/day.ts";
import type { Texts } from "#web/i18n/texts.ts";

export function exportWords({ t, format, language }: Texts, clock: Clock): ExportWords {
  return {
    language,
    label: (label) => t(`exporting.labels.${label}`),
    mood: (mood) => t(`moods.${mood}`),
    energy: (energy) => t(`journal.energies.${energy}`),
    mealType: (mealType) => t(`food.mealTypes.${mealType}`),
    when: ({ date, time }) =>
      [format.date(date, { year: true }), time && format.time(time, clock)]
        .filter(Boolean)
        .join(", "),
  };
}

const CONTENTS = [
  ["journal/", "journal"],
  ["calendar.ics", "calendar"],
  [DIARY_TABLES.map(({ path }) => path).join(", "), "tables"],
  ["attachments/", "attachments"],
  ["profile.json", "profile"],
  [`records/, ${MANIFEST_NAME}`, "records"],
] as const;

interface Facts {
  today: Day;
  isPartial: boolean;
  missing: MissingFile[];
}

export function writeReadme({ t, format }: Texts, { today, isPartial, missing }: Facts): string {
  const lacking = missing.map(
    ({ name, problem }) =>
      `- ${name || t("attachments.unnamed")}: ${t(`exporting.why.${problem}`)}`,
  );
  const paragraphs = [
    t("exporting.readme.title", { date: format.date(today, { year: true }) }),
    isPartial && t("exporting.readme.partial"),
    ...CONTENTS.map(([paths, name]) => `${paths}\n  ${t(`exporting.readme.${name}`)}`),
    t("exporting.readme.back"),
    missing.length > 0 &&
      [t("exporting.missing", { count: missing.length }), ...lacking].join("\n"),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}
