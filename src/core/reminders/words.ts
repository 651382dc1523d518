import type { Language } from "#core/settings/language.ts";

const ENGLISH = {
  today: "today",
  tomorrow: "tomorrow",
  due: "due",
  untitled: "Untitled",
  hidden: "You have a reminder",
  nudge: "How was your day?",
  nudgeHelp: "A mood or one line is enough.",
  timeIsUp: "Time is up",
  test: "This is a test",
  testHelp: "Reminders reach this device.",
  complete: "Complete",
  snooze: "Snooze",
  dismiss: "Dismiss",
  mailReason: "You get this by email because no device could be reached. To turn it off:",
};

/** What the server and the service worker say, since neither loads the app's messages. */
export const REMINDER_WORDS: Record<Language, typeof ENGLISH> = {
  en: ENGLISH,
  is: {
    today: "í dag",
    tomorrow: "á morgun",
    due: "lokafrestur:",
    untitled: "Án titils",
    hidden: "Áminning bíður þín",
    nudge: "Hvernig var dagurinn?",
    nudgeHelp: "Líðan eða ein lína er nóg.",
    timeIsUp: "Tíminn er liðinn",
    test: "Þetta er prófun",
    testHelp: "Áminningar berast í þetta tæki.",
    complete: "Ljúka",
    snooze: "Fresta",
    dismiss: "Hunsa",
    mailReason: "Þú færð þetta í tölvupósti því ekki náðist í neitt tæki. Hér má slökkva á því:",
  },
};
