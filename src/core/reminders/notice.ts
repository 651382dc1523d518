import * as z from "zod/mini";
import { dayOf, midnightOf, timeOf } from "#core/calendar/wall.ts";
import { zoneNamed } from "#core/calendar/zone.ts";
import { idSchema } from "#core/records/record.ts";
import type { Language } from "#core/settings/language.ts";
import type { Settings } from "#core/settings/settings.ts";
import { capitalise, createFormat } from "#core/text/format.ts";
import { DAY_MS } from "#core/time/durations.ts";
import type { DueReminder } from "./plan.ts";
import type { ReminderSettings } from "./settings.ts";
import { turnSchema } from "./source.ts";
import { isTooEarly } from "./subject-times.ts";
import { REMINDER_WORDS } from "./words.ts";

/** Two of these in four-byte characters leave a push well within its 3,993 bytes. */
const MAX_CHARACTERS = 120;

/** The content of a push. An old service worker may get a new one, so it only ever grows. */
export const noticeSchema = z.object({
  title: z.string(),
  body: z.string(),
  language: z.string(),
  /** A path and query. */
  link: z.string(),
  sound: z.boolean(),
  vibration: z.boolean(),
  /** Missing in a test. */
  reminder: z.optional(
    z.object({
      id: idSchema,
      source: z.string(),
      turn: turnSchema,
      rank: z.number(),
      account: z.string(),
      /** Only a button ends it, and swiping it away does not. */
      insists: z.boolean(),
      /** It is a dose that lies too far ahead to have a Complete button. */
      isEarly: z.optional(z.boolean()),
      /** What the sender knew: the time, the zone and the account's newest commit. */
      asOf: z.object({ now: z.number(), zone: z.string(), head: z.number() }),
    }),
  ),
});
export type Notice = z.infer<typeof noticeSchema>;
export type NoticedReminder = NonNullable<Notice["reminder"]>;

export interface Reader {
  now: number;
  language: Language;
  settings: Pick<Settings, "zone" | "clock">;
}

function oneLine(text = ""): string {
  const characters = [...text.replace(/[\s\p{Control}]+/gu, " ").trim()];
  const kept = characters.slice(0, MAX_CHARACTERS).join("");
  return characters.length > MAX_CHARACTERS ? `${kept}…` : kept;
}

/** "Tomorrow" comes with its date, since a notification can lie unread overnight. */
function whenOf({ subject }: DueReminder, { now, language, settings }: Reader): string {
  const [words, format] = [REMINDER_WORDS[language], createFormat(language)];
  const { wall, turn, isDeadline } = subject;
  const days = (midnightOf(wall) - midnightOf(zoneNamed(settings.zone).toWall(now))) / DAY_MS;
  const parts = [
    days === 0 && words.today,
    days === 1 && words.tomorrow,
    days !== 0 && format.date(dayOf(wall), { weekday: true, width: "short" }),
    turn.time && format.time(timeOf(wall).slice(0, 5), settings.clock),
  ];
  const text = parts.filter(Boolean).join(", ");
  return capitalise(isDeadline ? `${words.due} ${text}` : text);
}

export function describeReminder(due: DueReminder, reader: Reader, { hideTitles = false } = {}) {
  const words = REMINDER_WORDS[reader.language];
  const { title, location } = due.subject;
  if (hideTitles) return { title: words.hidden, body: whenOf(due, reader) };
  if (due.subject.isTimer) return { title: words.timeIsUp, body: oneLine(title) };
  if (due.page === "journal") return { title: words.nudge, body: words.nudgeHelp };
  return {
    title: oneLine(title) || words.untitled,
    body: [whenOf(due, reader), oneLine(location)].filter(Boolean).join(" · "),
  };
}

/** The item's address, with the reminder whose actions it should offer. */
export function linkOf({ id, subject: { link } }: DueReminder): string {
  return `${link}${link.includes("?") ? "&" : "?"}reminder=${id}`;
}

export interface Sender extends Reader {
  account: string;
  head: number;
  choices: ReminderSettings;
}

export function toNotice(
  due: DueReminder,
  sender: Sender,
  { sound, vibration }: Pick<Notice, "sound" | "vibration">,
): Notice {
  const { id, source, turn, rank, subject } = due;
  const { now, language, settings, account, head, choices } = sender;
  const insists = choices.repeats > 0 || subject.isEssential === true;
  const asOf = { now, zone: settings.zone, head };
  const isEarly = isTooEarly(due, now);
  return {
    ...describeReminder(due, sender, choices),
    language,
    link: linkOf(due),
    sound,
    vibration,
    reminder: { id, source, turn, rank, account, insists, isEarly, asOf },
  };
}

export function testNotice(
  language: Language,
  device: Pick<Notice, "sound" | "vibration">,
): Notice {
  const { test: title, testHelp: body } = REMINDER_WORDS[language];
  const { sound, vibration } = device;
  return { title, body, language, link: "/settings?reminders=1", sound, vibration };
}
