import { useState } from "react";
import {
  deleteBackground,
  type ListedBackground,
  listBackgrounds,
  switchBackground,
} from "#core/admin/content.ts";
import { pictureAddress } from "#core/content/protocol.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { Button } from "#web/ui/button.tsx";
import { Card } from "#web/ui/card.tsx";
import { Choice } from "#web/ui/choice.tsx";
import { BackgroundForm } from "./background-form.tsx";
import { usePost, useRead } from "./calls.ts";
import { DeleteButton } from "./delete-button.tsx";
import { Loaded, Nothing, RefreshButton } from "./loaded.tsx";
import { ActiveBadge } from "./status-badge.tsx";
import { useAction } from "./use-action.ts";
import { useWords } from "./use-words.ts";

const VIEWS = ["upload", "manage"] as const;

function Background({ id, name, startDate, endDate, isActive }: ListedBackground) {
  const { t, day } = useWords();
  const post = usePost();
  const { act } = useAction();
  const toggle = () =>
    act({
      run: () => post(switchBackground, { id, isActive: !isActive }),
      failed: t("admin.backgrounds.toggleFailed"),
    });
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-1 border-t py-3">
      <img
        alt=""
        src={pictureAddress(useMember().viewer.id, id, "phone")}
        loading="lazy"
        className="h-16 w-24 rounded-control object-cover"
      />
      <div className="min-w-0 flex-1 basis-32">
        <h3 className="text-lg wrap-anywhere">{name}</h3>
        <p className="text-sm text-soft">
          {day(startDate)} – {day(endDate)}
        </p>
      </div>
      <div className="-mr-2 ml-auto flex items-center gap-1">
        <ActiveBadge isActive={isActive} />
        <Button look="quiet" onClick={toggle}>
          {t(isActive ? "admin.backgrounds.deactivate" : "admin.backgrounds.activate")}
        </Button>
        <DeleteButton
          question={t("admin.backgrounds.confirmDelete", { name })}
          run={() => post(deleteBackground, { id })}
          done={t("admin.backgrounds.deleted")}
          failed={t("admin.backgrounds.deleteFailed")}
        />
      </div>
    </li>
  );
}

export function BackgroundsCard() {
  const { t } = useTexts();
  const read = useRead(listBackgrounds, {});
  const [view, setView] = useState<(typeof VIEWS)[number]>("upload");
  const title = t("admin.backgrounds.title");
  return (
    <Card title={title} aside={<RefreshButton />} className="space-y-4">
      <div className="sm:flex">
        <Choice
          label={title}
          options={VIEWS}
          labelOf={(name) => t(`admin.backgrounds.views.${name}`)}
          value={view}
          onChange={setView}
        />
      </div>
      {view === "upload" ? (
        <BackgroundForm onUploaded={() => setView("manage")} />
      ) : (
        <Loaded read={read} failed={t("admin.backgrounds.failed")}>
          {(backgrounds) =>
            backgrounds.length === 0 ? (
              <Nothing>{t("admin.backgrounds.none")}</Nothing>
            ) : (
              <ul>
                {backgrounds.map((background) => (
                  <Background key={background.id} {...background} />
                ))}
              </ul>
            )
          }
        </Loaded>
      )}
    </Card>
  );
}
