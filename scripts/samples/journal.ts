import { entryKind } from "#core/journal/entry.ts";
import { type Energy, MOOD_LEVELS, MOODS, type Mood } from "#core/journal/mood.ts";
import type { Edit } from "#core/records/edit.ts";
import { create } from "#core/records/edits.ts";
import { derivedId } from "#core/records/ids.ts";
import { seedText } from "#core/records/long-text.ts";
import type { Day } from "#core/time/day.ts";
import { exerciseDays } from "./exercise.ts";
import { FEELINGS, WEEKDAY_DOINGS, WEEKEND_DOINGS } from "./journal-notes.ts";
import { A_YEAR_AGO, BY_DATE, type Story, TODAY, YESTERDAY } from "./journal-stories.ts";
import type { Random } from "./random.ts";
import { SAMPLE_TAG, type SampleContext } from "./sample-context.ts";

type Sample = Partial<Story> & { time: string };

function toEdit(date: Day, zone: string, sample: Sample, index: number): Edit {
  const { time, content, tags = [], ...values } = sample;
  const createdAt = Temporal.ZonedDateTime.from(`${date}T${time}[${zone}]`).toInstant().toString();
  return create(
    entryKind,
    derivedId(SAMPLE_TAG, entryKind.name, date, String(index)),
    { ...values, when: { date, time, zone }, tags: [...tags, SAMPLE_TAG], createdAt },
    { texts: content ? { content: () => seedText(content) } : {} },
  );
}

/** Brighter in summer, at weekends and with exercise, so that there are shapes and a pattern to see. */
function moodOn(
  { dayOfYear, dayOfWeek }: Temporal.PlainDate,
  moved: boolean,
  random: Random,
): Mood {
  const season = -0.45 * Math.cos((2 * Math.PI * dayOfYear) / 365);
  const spell = 0.5 * Math.sin((2 * Math.PI * dayOfYear) / 37);
  const weekday = dayOfWeek >= 5 ? 0.3 : -0.15;
  const level = Math.round(
    (moved ? 4.3 : 3.1) + season + spell + weekday + random.between(-1.1, 1.1),
  );
  return random.pick(MOODS.filter((mood) => MOOD_LEVELS[mood] === Math.min(5, Math.max(1, level))));
}

function energyWith(mood: Mood, random: Random): Energy | undefined {
  if (random.chance(0.3)) return undefined;
  if (mood === "tired") return "low";
  return random.pick<Energy>(MOOD_LEVELS[mood] >= 4 ? ["medium", "high"] : ["low", "medium"]);
}

/** Returns what was written on each day without a story: a note, check-ins, or nothing. */
function ordinaryDays(random: Random, active: Set<Day>): (date: Day) => Sample[] {
  const [onWeekday, onWeekend] = [random.deck(WEEKDAY_DOINGS), random.deck(WEEKEND_DOINGS)];

  return (day) => {
    if (random.chance(0.12)) return [];
    const date = Temporal.PlainDate.from(day);
    const checkIn = (time: string) => {
      const mood = moodOn(date, active.has(day), random);
      return { time, mood, energy: energyWith(mood, random) };
    };

    const morning = random.chance(0.25) ? [checkIn(random.time(7, 11))] : [];
    const evening = checkIn(random.time(17, 23));
    if (random.chance(0.55)) return [...morning, evening];

    const { title, text, tag } = date.dayOfWeek >= 6 ? onWeekend() : onWeekday();
    const content = `${text} ${random.pick(FEELINGS[evening.mood])}`;
    return [...morning, { ...evening, title, content, tags: [tag] }];
  };
}

export function journalSamples(context: SampleContext): Edit[] {
  const { now, pastDays, random } = context;
  const today = Temporal.PlainDate.from(now.date);
  const nearToday = new Map([
    [today.subtract({ years: 1 }).toString(), A_YEAR_AGO],
    [today.subtract({ days: 1 }).toString(), YESTERDAY],
  ]);
  const ordinaryDay = ordinaryDays(random, exerciseDays(context));

  const past = pastDays.flatMap((date) => {
    const stories = [nearToday.get(date), BY_DATE[date.slice(5)]].flatMap((story) =>
      story ? { ...story, time: random.time(19, 23) } : [],
    );
    const samples = stories.length > 0 ? stories : ordinaryDay(date);
    return samples.map((sample, index) => toEdit(date, now.zone, sample, index));
  });
  const present = TODAY.map(({ time, ...sample }, index) =>
    toEdit(
      now.date,
      now.zone,
      { ...sample, time: time.localeCompare(now.time) < 0 ? time : now.time },
      index,
    ),
  );
  return [...past, ...present];
}
