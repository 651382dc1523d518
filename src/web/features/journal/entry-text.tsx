import { lazy, Suspense, useState } from "react";
import type { EntryValues } from "#core/journal/entry.ts";
import { byteLength, LIMITS } from "#core/records/limits.ts";
import { useTexts } from "#web/i18n/texts.ts";
import type { OpenItem } from "#web/store/use-open-record.ts";
import { CARD } from "#web/ui/card.tsx";
import { loading } from "#web/ui/error-screens.tsx";
import { LongTextArea } from "#web/ui/long-text-area.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { ShortTextArea } from "#web/ui/short-text-area.tsx";

const Markdown = lazy(
  loading(async () => ({ default: (await import("#web/ui/markdown.tsx")).Markdown })),
);

interface Props {
  open: OpenItem<EntryValues>;
  isReading: boolean;
}

export function EntryText({ open, isReading }: Props) {
  const { t } = useTexts();
  const { title = "", content = "" } = open.item;
  const [startsEmpty] = useState(!content && !title);

  return (
    <div className={`${CARD} min-w-0 space-y-3 p-4 has-[textarea:focus]:border-accent sm:p-6`}>
      <ShortTextArea
        hidden={isReading && !title}
        aria-label={t("journal.title")}
        placeholder={t("journal.title")}
        stored={title}
        onType={(typed) => open.type({ title: typed || null })}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
          event.preventDefault();
          event.currentTarget.parentElement?.querySelector<HTMLElement>("[name=text]")?.focus();
        }}
        className="block field-sizing-content w-full resize-none font-serif text-2xl font-medium outline-none sm:text-3xl"
      />
      {/* It stays in the page while reading, so that it keeps its undo history and its caret. */}
      <LongTextArea
        name="text"
        hidden={isReading}
        aria-label={t("journal.text")}
        placeholder={t("journal.prompt")}
        autoFocus={startsEmpty}
        {...open.text}
        className="block field-sizing-content min-h-[32dvh] w-full resize-none text-lg/relaxed outline-none xl:min-h-[48dvh]"
      />
      {isReading && (
        <div className="min-h-[32dvh] text-lg xl:min-h-[48dvh]">
          <Suspense fallback={<p className="leading-relaxed whitespace-pre-wrap">{content}</p>}>
            <Markdown text={content} />
          </Suspense>
        </div>
      )}
      {byteLength(content) > LIMITS.textBytes && (
        <Notice tone="warm">{t("journal.tooLong")}</Notice>
      )}
      {!isReading && <p className="text-sm text-soft">{t("journal.markdownHint")}</p>}
    </div>
  );
}
