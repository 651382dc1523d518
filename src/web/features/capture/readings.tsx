import type { Reading, ReadingKind } from "#core/capture/reading.ts";
import { oneOf } from "#core/records/kind.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Chip } from "#web/ui/chip.tsx";
import { Select } from "#web/ui/fields.tsx";
import { KIND_ICONS, useReadingWords } from "./use-reading-words.ts";

interface Props {
  readings: Reading[];
  kinds: ReadingKind[];
  /** Without an index, for every line. */
  onChoose: (kind: ReadingKind, index?: number) => void;
}

/** What will be saved, and the one tap that makes it something else. */
export function Readings({ readings, kinds, onChoose }: Props) {
  const { t } = useTexts();
  const describe = useReadingWords();
  const isMany = readings.length > 1;
  const nameOf = (kind: ReadingKind) => t(`capture.kinds.${kind}`);
  return (
    <div>
      <ul
        aria-label={t("capture.reading")}
        aria-live={isMany ? undefined : "polite"}
        className="divide-y divide-edge/20 rounded-control bg-tint px-3"
      >
        {readings.map((reading, index) => {
          const [{ title, details }, Icon] = [describe(reading), KIND_ICONS[reading.kind]];
          return (
            <li
              key={index}
              className="flex flex-wrap items-center justify-end gap-x-3 gap-y-1 py-2"
            >
              <Icon size={22} className="text-accent" />
              <p className="min-w-0 flex-1 basis-44">
                <span className="line-clamp-2 font-semibold wrap-anywhere">{title}</span>
                <span className="text-sm text-soft">{details}</span>
              </p>
              {isMany && (
                <Select
                  aria-label={t("capture.kindOf", { title })}
                  className="w-36 text-sm"
                  value={reading.kind}
                  onChange={({ target }) => onChoose(oneOf(kinds, target.value) ?? "inbox", index)}
                >
                  {kinds.map((kind) => (
                    <option key={kind} value={kind}>
                      {nameOf(kind)}
                    </option>
                  ))}
                </Select>
              )}
            </li>
          );
        })}
      </ul>
      <fieldset className="mt-1 flex min-w-0 flex-wrap gap-x-1.5">
        <legend className={isMany ? "pt-2 text-sm font-semibold text-soft" : "sr-only"}>
          {t(isMany ? "capture.allAs" : "capture.saveAs")}
        </legend>
        {kinds.map((kind) => (
          <Chip
            key={kind}
            pressed={readings.every((reading) => reading.kind === kind)}
            onClick={() => onChoose(kind)}
          >
            {nameOf(kind)}
          </Chip>
        ))}
      </fieldset>
    </div>
  );
}
