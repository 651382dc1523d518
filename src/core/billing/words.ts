import type { Language } from "#core/settings/language.ts";
import type { Lapse } from "./lapse.ts";

type Words = Record<
  Lapse["kind"],
  (dates: { ends: string; essentials: string }) => { title: string; body: string }
> & { mailEnding: () => string };

/** What the server says of a lapse, by push and by mail. */
export const LAPSE_WORDS: Record<Language, Words> = {
  en: {
    ending: ({ ends, essentials }) => ({
      title: `Your reminders stop on ${ends}`,
      body: `Your access to Dagbók ends that day. Essential reminders go on until ${essentials}.`,
    }),
    "past-due": ({ ends }) => ({
      title: "Your payment for Dagbók failed",
      body: `Update your payment method, or your reminders will stop around ${ends}. Essential ones go on for 14 days more.`,
    }),
    ended: ({ essentials }) => ({
      title: "Your reminders have stopped",
      body: `Your access to Dagbók has ended. Essential reminders go on until ${essentials}.`,
    }),
    mailEnding: () => "Nothing that you wrote is deleted. Your subscription is in Settings:",
  },
  is: {
    ending: ({ ends, essentials }) => ({
      title: `Áminningarnar þínar hætta ${ends}`,
      body: `Aðgangi þínum að Dagbók lýkur þann dag. Ómissandi áminningar berast til ${essentials}.`,
    }),
    "past-due": ({ ends }) => ({
      title: "Greiðsla fyrir Dagbók tókst ekki",
      body: `Skiptu um greiðslumáta, annars hætta áminningarnar þínar í kringum ${ends}. Ómissandi áminningar berast í 14 daga eftir það.`,
    }),
    ended: ({ essentials }) => ({
      title: "Áminningarnar þínar eru hættar",
      body: `Aðgangi þínum að Dagbók er lokið. Ómissandi áminningar berast til ${essentials}.`,
    }),
    mailEnding: () => "Engu er eytt af því sem þú skrifaðir. Áskriftin þín er í stillingunum:",
  },
};
