import {
  Activity,
  Apple,
  CalendarDays,
  ChartLine,
  CookingPot,
  Footprints,
  ListChecks,
  type LucideIcon,
  NotebookPen,
  ShieldCheck,
  ShoppingBasket,
  Sprout,
} from "lucide-react";
import { ROUTES, type RoutePath } from "#core/access/routes.ts";
import type { Messages } from "#web/i18n/messages/en.ts";
import { usePageVisibility } from "#web/store/hidden-pages.ts";
import { useObservable } from "#web/store/observable.ts";
import { session, standingOf } from "#web/store/session.ts";

export interface MenuPage {
  name: keyof Messages["pages"];
  to: RoutePath;
  icon: LucideIcon;
}

export const GROUPS = ["plan", "reflect", "eat", "move"] as const;

/** Each is named by its visibility flag. */
export const FEATURE_PAGES = [
  { group: "plan", name: "calendar", to: "/calendar", icon: CalendarDays },
  { group: "plan", name: "todoLists", to: "/todos", icon: ListChecks },
  { group: "plan", name: "unfinishedProjects", to: "/unfinished-projects", icon: Sprout },
  { group: "reflect", name: "journal", to: "/journal", icon: NotebookPen },
  { group: "reflect", name: "entries", to: "/mood-history", icon: ChartLine },
  { group: "eat", name: "mealPlanner", to: "/meal-planner", icon: CookingPot },
  { group: "eat", name: "shoppingList", to: "/shopping", icon: ShoppingBasket },
  { group: "eat", name: "foodDiary", to: "/food-diary", icon: Apple },
  { group: "move", name: "exercisePlanner", to: "/exercise-planner", icon: Footprints },
  { group: "move", name: "exerciseDiary", to: "/exercise-diary", icon: Activity },
] as const;

export const ADMIN_PAGE: MenuPage = { name: "admin", to: "/admin", icon: ShieldCheck };

export const useHasPremium = () => standingOf(useObservable(session), Date.now())?.premium;

/** The feature pages that this viewer may open and has not hidden on this device. */
export function useFeaturePages() {
  const { isVisible } = usePageVisibility();
  const hasPremium = useHasPremium();
  return FEATURE_PAGES.filter(
    ({ to, name }) => (hasPremium || ROUTES[to] === "public") && isVisible(name),
  );
}
