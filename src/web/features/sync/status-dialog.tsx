import { Link } from "@tanstack/react-router";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { Button, buttonClass } from "#web/ui/button.tsx";
import { Dialog } from "#web/ui/dialog.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { UnsentList } from "./unsent-list.tsx";
import type { Status } from "./use-status.ts";

const REMEDIES = {
  "signed-out": { to: "/auth", page: "signIn" },
  subscription: { to: "/subscribe", page: "subscribe" },
  quota: { to: "/data-management", page: "data" },
} as const;

interface Props {
  title: string;
  status: Status;
  onClose: () => void;
}

export function StatusDialog({ title, status, onClose }: Props) {
  const { t } = useTexts();
  const { account } = useMember();
  const { problems, isOffline, count, setAside, files, progress } = status;

  return (
    <Dialog title={title} onClose={onClose}>
      {problems.map((problem) => {
        const remedy = Object.entries(REMEDIES).find(([name]) => name === problem)?.[1];
        const action = remedy && (
          <Link to={remedy.to} onClick={onClose} className={buttonClass("primary")}>
            {t(`pages.${remedy.page}`)}
          </Link>
        );
        return (
          <Notice key={problem} tone="warm" action={action}>
            {t(`status.problem.${problem}`)}
          </Notice>
        );
      })}
      <UnsentList setAside={setAside} files={files} onOpen={onClose} />
      {isOffline && <p>{t("status.offlineHelp")}</p>}
      {count > 0 && <p className="text-soft">{t("status.waiting", { count })}</p>}
      {progress < 1 && <p className="text-soft">{t("status.fetchingHelp")}</p>}
      {progress === 1 && count === 0 && problems.length === 0 && (
        <p className="text-soft">{t("status.allSent")}</p>
      )}
      {(isOffline || problems.includes("failing")) && (
        <Button onClick={account.sync.ask}>{t("common.tryAgain")}</Button>
      )}
    </Dialog>
  );
}
