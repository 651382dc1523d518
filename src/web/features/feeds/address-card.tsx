import { Copy, Link2 } from "lucide-react";
import { useRef, useState } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { DangerDialog } from "#web/ui/danger-dialog.tsx";
import { TextField } from "#web/ui/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { showToast } from "#web/ui/toasts.ts";
import { useAddress } from "./use-address.ts";

/** Neither can be undone, so each is asked about first. */
const ENDINGS = ["replace", "revoke"] as const;
type Ending = (typeof ENDINGS)[number];

function Address({ url, onEnd }: { url: string; onEnd: (ending: Ending) => void }) {
  const { t } = useTexts();
  const field = useRef<HTMLInputElement>(null);
  const isLocal = new URL(url).hostname === "localhost";

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      showToast({ text: t("feeds.address.copied") });
    } catch {
      field.current?.focus();
      showToast({ text: t("feeds.address.copyYourself") });
    }
  }

  return (
    <>
      <TextField
        ref={field}
        readOnly
        label={t("feeds.address.label")}
        hint={t(isLocal ? "feeds.address.localOnly" : "feeds.address.howToUse")}
        value={url}
        onFocus={({ target }) => target.select()}
      />
      <div className="flex flex-wrap justify-center gap-2 sm:justify-start">
        <Button icon={Copy} className="max-sm:w-full" onClick={copy}>
          {t("feeds.address.copy")}
        </Button>
        {ENDINGS.map((ending) => (
          <Button key={ending} look="quiet" onClick={() => onEnd(ending)}>
            {t(`feeds.address.${ending}.action`)}
          </Button>
        ))}
      </div>
    </>
  );
}

export function AddressCard() {
  const { t } = useTexts();
  const { url, ask, isBusy, failure } = useAddress();
  const [ending, setEnding] = useState<Ending>();

  function end(action: Ending) {
    setEnding(undefined);
    void ask({ action });
  }

  const tryAgain = <Button onClick={() => ask()}>{t("common.tryAgain")}</Button>;
  return (
    <Card title={t("feeds.address.title")} className="space-y-3">
      <p className="text-soft">{t("feeds.address.help")}</p>
      <p>{t("feeds.address.whoCanRead")}</p>
      {failure && (
        <Notice tone="warm" action={tryAgain}>
          {failure}
        </Notice>
      )}
      {url === undefined && !failure && <p className="min-h-11 text-soft">{t("common.loading")}</p>}
      {url === null && (
        <Button
          icon={Link2}
          className="max-sm:w-full"
          aria-disabled={isBusy}
          onClick={() => ask({ action: "create" })}
        >
          {t("feeds.address.create")}
        </Button>
      )}
      {url && <Address url={url} onEnd={setEnding} />}
      {ending && (
        <DangerDialog
          question={t(`feeds.address.${ending}.question`)}
          effect={t(`feeds.address.${ending}.effect`)}
          action={t(`feeds.address.${ending}.action`)}
          onConfirm={() => end(ending)}
          onClose={() => setEnding(undefined)}
        />
      )}
    </Card>
  );
}
