import { RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { Button } from "#web/ui/button.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { type Read, refresh } from "./calls.ts";
import { failing } from "./use-action.ts";

interface Props<Value> {
  read: Read<Value>;
  failed: string;
  children: (value: Value) => ReactNode;
}

export function Loaded<Value>({
  read: { value, failure, isLoading },
  failed,
  children,
}: Props<Value>) {
  const { t } = useTexts();
  const notice = failure && !isLoading && (
    <Notice tone="error" action={<Button onClick={refresh}>{t("common.tryAgain")}</Button>}>
      {failing(failed)(t, failure.error)}
    </Notice>
  );
  if (value !== undefined) {
    return (
      <div aria-busy={isLoading} className="space-y-4">
        {notice}
        {children(value)}
      </div>
    );
  }
  if (notice) return notice;
  return (
    <div
      role="status"
      aria-label={t("common.loading")}
      className="space-y-3 motion-safe:animate-pulse"
    >
      {[1, 2, 3, 4, 5].map((row) => (
        <div key={row} className="h-12 rounded-control bg-line" />
      ))}
    </div>
  );
}

export function RefreshButton({ onClick }: { onClick?: () => void }) {
  const { t } = useTexts();
  return (
    <Button
      icon={RefreshCw}
      look="quiet"
      className="min-w-11"
      onClick={() => {
        refresh();
        onClick?.();
      }}
    >
      <span className="max-[22rem]:sr-only">{t("admin.refresh")}</span>
    </Button>
  );
}

export function Nothing({ children }: { children: ReactNode }) {
  return <p className="py-10 text-center text-soft">{children}</p>;
}
