import { hiddenByAccount } from "./hidden-page-list.ts";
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

const NONE: string[] = [];

const useAccountId = () => useOptionalMember()?.account.id ?? "";

export function useHiddenPages(): string[] {
  const accountId = useAccountId();
  return useObservable(hiddenByAccount)?.[accountId] ?? NONE;
}

/** Which pages this member shows on this device. */
export function usePageVisibility() {
  const [accountId, hidden] = [useAccountId(), useHiddenPages()];
  return {
    isVisible: (flag: PageFlag) => !hidden.includes(flag),
    setVisible(flag: PageFlag, visible: boolean) {
      const others = hidden.filter((other) => other !== flag);
      const now = visible ? others : [...others, flag];
      hiddenByAccount.set({ ...hiddenByAccount.get(), [accountId]: now });
    },
  };
}
