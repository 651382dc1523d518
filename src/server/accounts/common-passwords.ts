import { defaultUsername } from "#core/accounts/credentials.ts";
import { fold } from "#core/text/fold.ts";
import { refusal } from "./refusals.ts";

/** What the list, which is mostly English, lacks and a guesser here would try first. */
const LOCAL_WORDS = ["dagbok", "dagbokin", "lykilord", "leyniord", "island", "reykjavik"];

let common: Promise<Set<string>> | undefined;

async function loadCommon(): Promise<Set<string>> {
  const { dictionary } = await import("@zxcvbn-ts/language-common");
  return new Set([...dictionary["passwords-common"], ...LOCAL_WORDS]);
}

/** Capitals, accents, repeats and an ending such as "123!" do not make a common password rare. */
export async function refuseCommonPassword(password: string, email?: string): Promise<void> {
  common ??= loadCommon();
  const known = await common;
  const typed = fold(password).trim();
  const [, unit = typed] = /^(.+?)\1+$/su.exec(typed) ?? [];
  const own = email === undefined ? [] : [email, defaultUsername(email)].map(fold);

  const forms = [typed, unit, typed.replace(/\d{0,4}[!.?]?$/, "")];
  const isGuessed = (form: string) => known.has(form) || own.includes(form);
  if (/^[ -~]{0,4}$/.test(unit) || forms.some(isGuessed)) throw refusal("password-too-weak");
}
