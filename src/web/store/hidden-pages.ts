import * as z from "zod/mini";
import { DeviceValue } from "./device-value.ts";
import { useOptionalMember } from "./member.tsx";
import { useObservable } from "./observable.ts";

/** `entries` is Mood history. */
export const PAGE_FLAGS = [
  "calendar",
  "todoLists",
  "unfinishedProjects",
  "journal",
  "entries",
  "mealPlanner",
  "shoppingList",
  "foodDiary",
  "exercisePlanner",
  "exerciseDiary",
] as const;
export type PageFlag = (typeof PAGE_FLAGS)[number];

const hiddenByAccount = new DeviceValue(
  "dagbok.hidden-pages",
  z.record(z.string(), z.array(z.string())),
);

/** Which pages this member shows on this device. */
export function usePageVisibility() {
  const accountId = useOptionalMember()?.account.id ?? "";
  const all = useObservable(hiddenByAccount);
  const hidden = all?.[accountId] ?? [];

  return {
    isVisible: (flag: PageFlag) => !hidden.includes(flag),
    setVisible(flag: PageFlag, visible: boolean) {
      const others = hidden.filter((other) => other !== flag);
      hiddenByAccount.set({ ...all, [accountId]: visible ? others : [...others, flag] });
    },
  };
}
