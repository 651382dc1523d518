import type { Language } from "#core/settings/language.ts";

type MailText = (link: string) => { subject: string; text: string };

/** No name appears in these: whoever signs up chooses it, and may not own the address. */
export const MAIL_TEXTS: Record<
  Language,
  Record<"verify" | "reset" | "newEmail" | "export", MailText>
> = {
  en: {
    verify: (link) => ({
      subject: "Confirm your email for Dagbók",
      text: [
        "Welcome to Dagbók. Open this link to confirm your email address:",
        link,
        "The link works for seven days. If you did not sign up, you can ignore this message.",
      ].join("\n\n"),
    }),
    newEmail: (link) => ({
      subject: "Confirm your new email for Dagbók",
      text: [
        "Open this link to move your Dagbók account to this address:",
        link,
        "The link works for one day. If you did not ask for it, you can ignore this message.",
      ].join("\n\n"),
    }),
    export: (link) => ({
      subject: "Your Dagbók data is yours to download",
      text: [
        "We have registered your request for a copy of your data. Sign in here and choose Export everything:",
        link,
        "The file is made on your own device, so nobody else sees what is in it.",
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
    newEmail: (link) => ({
      subject: "Staðfestu nýja netfangið þitt fyrir Dagbók",
      text: [
        "Opnaðu þennan tengil til að færa aðganginn þinn að Dagbók á þetta netfang:",
        link,
        "Tengillinn gildir í einn sólarhring. Ef þú baðst ekki um hann máttu hunsa þennan póst.",
      ].join("\n\n"),
    }),
    export: (link) => ({
      subject: "Þú getur sótt gögnin þín í Dagbók",
      text: [
        "Við höfum skráð beiðni þína um afrit af gögnunum þínum. Skráðu þig inn hér og veldu Flytja allt út:",
        link,
        "Skráin er búin til í þínu eigin tæki, svo að enginn annar sér hvað er í henni.",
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

export type Change = "password" | "email" | "twoFactorOn" | "twoFactorOff" | "passkey";

export const CHANGE_TEXTS: Record<Language, Record<Change | "ifNotYou", string>> = {
  en: {
    password: "Your Dagbók password was changed",
    email: "Your Dagbók account has moved to another email",
    twoFactorOn: "Two-factor was turned on for your Dagbók account",
    twoFactorOff: "Two-factor was turned off for your Dagbók account",
    passkey: "A passkey was added to your Dagbók account",
    ifNotYou:
      "If that was you, there is nothing to do. If not, reset your password and look over Security in Settings, or write to the contact address here:",
  },
  is: {
    password: "Lykilorðinu þínu í Dagbók var breytt",
    email: "Aðgangurinn þinn að Dagbók var færður á annað netfang",
    twoFactorOn: "Kveikt var á tveggja þátta auðkenningu í Dagbók",
    twoFactorOff: "Slökkt var á tveggja þátta auðkenningu í Dagbók",
    passkey: "Aðgangslykli var bætt við aðganginn þinn að Dagbók",
    ifNotYou:
      "Ef þetta varst þú þarftu ekkert að gera. Annars skaltu velja nýtt lykilorð og fara yfir Öryggi í stillingunum, eða skrifa á netfangið sem þú finnur hér:",
  },
};

export function changeMail(language: Language, change: Change, origin: string) {
  const { [change]: subject, ifNotYou } = CHANGE_TEXTS[language];
  return { subject, text: [`${subject}.`, ifNotYou, `${origin}/about`].join("\n\n") };
}
