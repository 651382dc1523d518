import {
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent,
  type RouteComponent,
} from "@tanstack/react-router";
import type { RoutePath } from "#core/access/routes.ts";
import { reportError } from "#web/features/analytics/report-errors.ts";
import { loadConsoleTexts, loadScreenTexts } from "#web/i18n/texts.ts";
import { ErrorScreen, loading } from "#web/ui/error-screens.tsx";
import { Loader } from "#web/ui/loader.tsx";
import { QUERY_FORMAT, type Query } from "#web/ui/use-query.ts";
import { HomeOrFirstRun } from "./first-run/home-or-first-run.tsx";
import { Gate } from "./gate.tsx";
import { keepPaymentApart } from "./keep-payment-apart.ts";
import { NotFoundPage } from "./not-found-page.tsx";
import { BareShell, Shell } from "./shell/shell.tsx";

const root = createRootRoute({
  component: Gate,
  beforeLoad: keepPaymentApart,
  validateSearch: (search: Query): Query => search,
  notFoundComponent: NotFoundPage,
});
const shell = createRoute({ getParentRoute: () => root, id: "shell", component: Shell });
const bare = createRoute({ getParentRoute: () => root, id: "bare", component: BareShell });

const inShell = <Path extends RoutePath | "/$">(path: Path, component: RouteComponent) =>
  createRoute({ getParentRoute: () => shell, path, component });
const withoutMenu = <Path extends RoutePath>(path: Path, component: RouteComponent) =>
  createRoute({ getParentRoute: () => bare, path, component });

/** A screen that is loaded when it is first opened. */
function lazy<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, RouteComponent>>,
  name: Name,
): RouteComponent {
  return lazyRouteComponent(
    loading(async () => {
      const [screen] = await Promise.all([load(), loadScreenTexts()]);
      return { default: screen[name] };
    }),
  );
}

const journal = lazy(() => import("./journal-screen.tsx"), "JournalScreen");
const reset = lazy(() => import("#web/features/accounts/reset-page.tsx"), "ResetPage");
const information = () => import("#web/features/information/pages.tsx");

const routeTree = root.addChildren([
  // The gate always sends the viewer on from here.
  createRoute({ getParentRoute: () => root, path: "/" }),
  createRoute({
    getParentRoute: () => root,
    path: "/welcome",
    component: lazy(() => import("./welcome/welcome-page.tsx"), "WelcomePage"),
  }),
  bare.addChildren([
    withoutMenu(
      "/auth",
      lazy(() => import("#web/features/accounts/auth-page.tsx"), "AuthPage"),
    ),
    withoutMenu(
      "/auth/callback",
      lazy(() => import("#web/features/accounts/callback-page.tsx"), "CallbackPage"),
    ),
    withoutMenu("/auth/reset-password", reset),
    withoutMenu("/reset-password", reset),
    withoutMenu(
      "/start",
      lazy(() => import("./first-run/first-run-page.tsx"), "FirstRunPage"),
    ),
    withoutMenu(
      "/subscribe",
      lazy(() => import("./subscribe-screen.tsx"), "SubscribeScreen"),
    ),
    withoutMenu(
      "/paymentwithpaddle",
      lazy(() => import("#web/features/billing/payment-page.tsx"), "PaymentPage"),
    ),
    withoutMenu(
      "/subscription-success",
      lazy(() => import("#web/features/billing/success-page.tsx"), "SuccessPage"),
    ),
    withoutMenu(
      "/shopping/shared",
      lazy(() => import("#web/features/shopping/guest-page.tsx"), "GuestPage"),
    ),
  ]),
  shell.addChildren([
    inShell("/home", HomeOrFirstRun),
    inShell("/journal", journal),
    inShell("/journal-entries", journal),
    inShell(
      "/mood-history",
      lazy(() => import("./mood-history-screen.tsx"), "MoodHistoryScreen"),
    ),
    inShell(
      "/settings",
      lazy(() => import("./settings-screen.tsx"), "SettingsScreen"),
    ),
    inShell(
      "/data-management",
      lazy(() => import("./data-screen.tsx"), "DataScreen"),
    ),
    inShell(
      "/pricing",
      lazy(() => import("#web/features/billing/pricing-page.tsx"), "PricingPage"),
    ),
    inShell(
      "/instructions",
      lazy(() => import("#web/features/information/instructions-page.tsx"), "InstructionsPage"),
    ),
    inShell("/privacy", lazy(information, "PrivacyPage")),
    inShell("/terms", lazy(information, "TermsPage")),
    inShell("/about", lazy(information, "AboutPage")),
    inShell(
      "/calendar",
      lazy(() => import("./calendar-screen.tsx"), "CalendarScreen"),
    ),
    inShell(
      "/todos",
      lazy(() => import("#web/features/todos/todos-page.tsx"), "TodosPage"),
    ),
    inShell(
      "/focus",
      lazy(() => import("#web/features/todos/focus-page.tsx"), "FocusPage"),
    ),
    inShell(
      "/unfinished-projects",
      lazy(() => import("./projects-screen.tsx"), "ProjectsScreen"),
    ),
    inShell(
      "/shopping",
      lazy(() => import("#web/features/shopping/shopping-page.tsx"), "ShoppingPage"),
    ),
    inShell(
      "/meal-planner",
      lazy(() => import("#web/features/meal-plan/planner-page.tsx"), "MealPlannerPage"),
    ),
    inShell(
      "/food-diary",
      lazy(() => import("#web/features/food-diary/food-diary-page.tsx"), "FoodDiaryPage"),
    ),
    inShell(
      "/food-diary/history",
      lazy(() => import("#web/features/food-diary/history-page.tsx"), "HistoryPage"),
    ),
    inShell(
      "/exercise-planner",
      lazy(() => import("#web/features/exercise/planner-page.tsx"), "PlannerPage"),
    ),
    inShell(
      "/exercise-diary",
      lazy(() => import("#web/features/exercise/diary-page.tsx"), "DiaryPage"),
    ),
    inShell(
      "/admin",
      lazy(
        () =>
          Promise.all([import("./admin-screen.tsx"), loadConsoleTexts()]).then(
            ([screen]) => screen,
          ),
        "AdminScreen",
      ),
    ),
    inShell("/$", NotFoundPage),
  ]),
]);

export function createAppRouter() {
  return createRouter({
    routeTree,
    defaultErrorComponent: ErrorScreen,
    defaultOnCatch: reportError,
    defaultPendingComponent: Loader,
    defaultPendingMs: 150,
    defaultPendingMinMs: 0,
    ...QUERY_FORMAT,
  });
}

declare module "@tanstack/react-router" {
  interface Register {
    router: ReturnType<typeof createAppRouter>;
  }
}
