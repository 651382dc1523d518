import type { Language } from "#core/settings/language.ts";

type MailText = (link: string) => { subject: string; text: string };

/** No name appears in these: whoever signs up chooses it, and may not own the address. */
export const MAIL_TEXTS: Record<Language, Record<"verify" | "reset", MailText>> = {
  en: {
    verify: (link) => ({
      subject: "Confirm your email for Dagbók",
      text: [
        "Welcome to Dagbók. Open this link to confirm your email address:",
        link,
        "The link works for seven days. If you did not sign up, you can ignore this message.",
      ].join("\n\n"),
    }),
    reset: (link) => ({
      subject: "Reset your Dagbók password",
      text: [
        "Open this link to choose a new password:",
        link,
        "The link works once, for one hour. If you did not ask for it, you can ignore this message.",
      ].join("\n\n"),
    }),
  },
  is: {
    verify: (link) => ({
      subject: "Staðfestu netfangið þitt fyrir Dagbók",
      text: [
        "Takk fyrir að skrá þig í Dagbók. Opnaðu þennan tengil til að staðfesta netfangið þitt:",
        link,
        "Tengillinn gildir í sjö daga. Ef þú skráðir þig ekki máttu hunsa þennan póst.",
      ].join("\n\n"),
    }),
    reset: (link) => ({
      subject: "Veldu nýtt lykilorð fyrir Dagbók",
      text: [
        "Opnaðu þennan tengil til að velja nýtt lykilorð:",
        link,
        "Tengillinn virkar einu sinni og gildir í eina klukkustund. Ef þú baðst ekki um hann máttu hunsa þennan póst.",
      ].join("\n\n"),
    }),
  },
};
