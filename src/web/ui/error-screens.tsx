import { CircleAlert, CloudOff } from "lucide-react";
import { useTexts } from "#web/i18n/texts.ts";
import { Button } from "./button.tsx";
import { EmptyState } from "./empty-state.tsx";

class LoadError extends Error {}

/** Marks a failed import, so that it gets the screen which offers a refresh. */
export function loading<Module>(load: () => Promise<Module>): () => Promise<Module> {
  return () =>
    load().catch((cause: unknown) => {
      throw new LoadError("A screen could not be loaded", { cause });
    });
}

export function ErrorScreen({ error, reset }: { error: unknown; reset: () => void }) {
  const { t } = useTexts();
  return error instanceof LoadError ? (
    <EmptyState
      heading="h1"
      icon={CloudOff}
      title={t("shell.loadFailed")}
      text={t("shell.loadFailedHelp")}
    >
      <Button look="primary" onClick={() => location.reload()}>
        {t("shell.refresh")}
      </Button>
    </EmptyState>
  ) : (
    <EmptyState
      heading="h1"
      icon={CircleAlert}
      title={t("shell.crashed")}
      text={t("shell.crashedHelp")}
    >
      <Button look="primary" onClick={reset}>
        {t("common.tryAgain")}
      </Button>
    </EmptyState>
  );
}
