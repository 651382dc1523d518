// biome-ignore-all lint/style/noRestrictedImports: these are plain data, and an edit is checked against them
import { flattenTexts } from "#core/content/texts.ts";
import { messages as english } from "#web/i18n/messages/en.ts";
import { messages as englishConsole } from "#web/i18n/messages/en-console.ts";
import { messages as englishScreens } from "#web/i18n/messages/en-screens.ts";
import { messages as icelandic } from "#web/i18n/messages/is.ts";
import { messages as icelandicConsole } from "#web/i18n/messages/is-console.ts";
import { messages as icelandicScreens } from "#web/i18n/messages/is-screens.ts";

const inIcelandic = new Map(
  flattenTexts({ ...icelandic, ...icelandicScreens, ...icelandicConsole }),
);

export const BUILT_IN_TEXTS = new Map(
  flattenTexts({ ...english, ...englishScreens, ...englishConsole }).map(([key, en]) => [
    key,
    { en, is: inIcelandic.get(key) ?? en },
  ]),
);
