import {
  createMemoryHistory,
  createRootRoute,
  createRouter,
  RouterContextProvider,
} from "@tanstack/react-router";
import { renderToStaticMarkup } from "react-dom/server";
import { TRIAL_DAYS_SLOT, welcomeFile } from "#core/access/front-page.ts";
import { LANGUAGES } from "#core/settings/language.ts";
import { loadTexts, texts } from "#web/i18n/texts.ts";
import { instance } from "#web/store/instance.ts";
import { QUERY_FORMAT } from "#web/ui/use-query.ts";
import { WelcomePage } from "./welcome/welcome-page.tsx";

// The build can load modules only while it is loading this one.
const allTexts = await Promise.all(LANGUAGES.map((language) => loadTexts(language)));

/** Runs in the build. Gives the front page in each language, with and without a trial, by name. */
export function welcomePages(shell: string, fonts: string[]): Map<string, string> {
  const history = createMemoryHistory({ initialEntries: ["/welcome"] });
  const router = createRouter({ routeTree: createRootRoute(), history, ...QUERY_FORMAT });
  const pages = new Map<string, string>();

  for (const loaded of allTexts) {
    const { language } = loaded;
    texts.set(loaded);
    const head = renderToStaticMarkup(
      <>
        <title>{`${loaded.t("welcome.tabTitle")} · Dagbók`}</title>
        <meta name="description" content={loaded.t("welcome.lead")} />
        {/* A heading that grows into its font is the largest paint again when React takes over. */}
        {fonts.map((font) => (
          <link key={font} rel="preload" as="font" crossOrigin="" href={`/${font}`} />
        ))}
      </>,
    );

    for (const hasTrial of [true, false]) {
      const welcomeTrialDays = hasTrial ? TRIAL_DAYS_SLOT : null;
      instance.set({ operatorName: null, contactEmail: null, mail: "off", welcomeTrialDays });
      const body = renderToStaticMarkup(
        <RouterContextProvider router={router}>
          <WelcomePage />
        </RouterContextProvider>,
      );
      const html = shell
        .replace('lang="en"', `lang="${language}"`)
        .replace("<title>Dagbók</title>", () => head)
        .replace('<div id="app">', (tag) => tag + body);
      pages.set(welcomeFile(language, hasTrial), html);
    }
  }
  return pages;
}
