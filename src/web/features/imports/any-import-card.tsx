import { Link } from "@tanstack/react-router";
import type { RoutePath } from "#core/access/routes.ts";
import { ALL_FORMATS } from "#core/imports/read-import.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useMember } from "#web/store/member.tsx";
import { useObservable } from "#web/store/observable.ts";
import { buttonClass } from "#web/ui/button.tsx";
import { Fold } from "#web/ui/fold.tsx";
import type { Query } from "#web/ui/use-query.ts";
import { DropZone } from "./drop-zone.tsx";
import { ImportCard } from "./import-card.tsx";
import type { ImportState } from "./import-flow.ts";
import { useImportFlow } from "./use-import-flow.ts";

const APPS = ["dagbok", "daylio", "dayOne", "todoist", "tickTick", "cronometer"] as const;

interface Destination {
  page: "journal" | "todoLists" | "foodDiary" | "calendar" | "home";
  to: RoutePath;
  search?: Query;
}

const JOURNAL: Destination = { page: "journal", to: "/journal" };
const LISTS: Destination = { page: "todoLists", to: "/todos", search: { view: "lists" } };
const DESTINATIONS: Record<string, Destination> = {
  daylio: JOURNAL,
  "day-one": JOURNAL,
  todoist: LISTS,
  ticktick: LISTS,
  cronometer: { page: "foodDiary", to: "/food-diary/history" },
  ics: { page: "calendar", to: "/calendar" },
};

/** Where the card's import stands, for a screen that has buttons of its own around it. */
export function useAnyImportStep(): ImportState["step"] {
  return useObservable(useImportFlow(ALL_FORMATS).state).step;
}

interface Props {
  /** Whether the result links to what was imported. */
  leadsOnward?: boolean;
}

/** One place for every file that can be imported, which is known by its content. */
export function AnyImportCard({ leadsOnward = true }: Props) {
  const { t } = useTexts();
  const { zone } = useMember().settings;
  const flow = useImportFlow(ALL_FORMATS);
  const state = useObservable(flow.state);
  const found = state.step === "done" ? DESTINATIONS[state.plan.format] : undefined;
  const { page, ...address } = found ?? ({ page: "home", to: "/home" } as const);

  const words = {
    title: t("imports.any.title"),
    failed: t("imports.any.failed"),
    unknownFormat: t("imports.any.unknownFormat"),
    nothingInArchive: t("imports.any.nothingInArchive"),
    afterwards: found === LISTS ? t("imports.any.oldTasks") : undefined,
  };
  const onward = leadsOnward && (
    <Link {...address} className={buttonClass("primary")}>
      {t("imports.any.open", { page: t(`pages.${page}`) })}
    </Link>
  );
  return (
    <ImportCard flow={flow} words={words} onward={onward}>
      <p className="text-soft">{t("imports.any.help")}</p>
      <DropZone onFile={(file) => flow.read({ name: file.name, open: async () => file }, zone)} />
      <Fold title={t("imports.any.whichFile")}>
        <ul className="ml-5 list-disc space-y-1">
          {APPS.map((app) => (
            <li key={app}>{t(`imports.any.files.${app}`)}</li>
          ))}
        </ul>
      </Fold>
    </ImportCard>
  );
}
