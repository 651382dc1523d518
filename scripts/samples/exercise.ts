import { complete } from "#core/exercise/completion.ts";
import { firstAllowed } from "#core/exercise/rule.ts";
import { type Schedule, type ScheduleValues, scheduleKind } from "#core/exercise/schedule.ts";
import { workoutKind } from "#core/exercise/workout.ts";
import { applyInMemory } from "#core/records/apply-in-memory.ts";
import type { Edit } from "#core/records/edit.ts";
import { create, put } from "#core/records/edits.ts";
import { readRecord } from "#core/records/kind.ts";
import { seedText } from "#core/records/long-text.ts";
import { addDays, type Day } from "#core/time/day.ts";
import { SAMPLE_NOTE, sampleId } from "./plan-edits.ts";
import { Random } from "./random.ts";
import type { SampleContext } from "./sample-context.ts";

const UNPLANNED = ["Cycling", "Dancing in the kitchen", "Gardening"];
const NOTES = [
  "Hard to start, easy once I was out.",
  "Went with a friend.",
  "Slept well after it.",
];

export function exerciseSamples({ now, pastDays, random }: SampleContext): Edit[] {
  const day = (days: number) => addDays(now.date, days);
  function notes() {
    const text = random.chance(0.25) ? `${random.pick(NOTES)} ${SAMPLE_NOTE}` : SAMPLE_NOTE;
    return { texts: { notes: () => seedText(text) } };
  }

  /** `share` of the days that it allows are done. A reward is two completions away. */
  function plan(values: ScheduleValues & { activity: string }, share: number): Edit[] {
    const schedule: Schedule = { ...values, id: sampleId(values.activity) };
    const isDone = (date: Day) => firstAllowed(schedule, date) === date && random.chance(share);
    const completions = pastDays
      .filter((date) => date >= (values.rule?.start ?? date) && isDone(date))
      .map((date) => complete(schedule, { date }));
    const target = values.reward ? completions.length + 2 : undefined;
    return [
      create(scheduleKind, schedule.id, { ...values, target }),
      ...completions.flatMap((edit) => [edit, put(workoutKind, edit.id, {}, notes())]),
    ];
  }

  function unplanned(date: Day): Edit {
    const values = { activity: random.pick(UNPLANNED), minutes: random.pick([20, 30, 45, 60]) };
    return create(workoutKind, sampleId(`workout ${date}`), { ...values, when: { date } }, notes());
  }

  return [
    ...plan(
      {
        activity: "Walk by the harbour",
        rule: { frequency: "timesAWeek", timesAWeek: 3, start: day(-56) },
        time: "08:15",
        minutes: 30,
        reward: "new walking shoes",
      },
      0.3,
    ),
    ...plan(
      { activity: "Stretch", rule: { frequency: "daily", start: day(-14) }, minutes: 5 },
      0.6,
    ),
    ...plan(
      {
        activity: "Swim",
        rule: { frequency: "weekly", weekdays: [2, 4], start: day(-120) },
        time: "17:30",
        minutes: 40,
      },
      0.6,
    ),
    ...plan(
      {
        activity: "Hike up Esja",
        rule: { frequency: "custom", start: day(-30) },
        dates: [day(-20), day(9), day(37)],
        minutes: 150,
      },
      1,
    ),
    ...pastDays.filter(() => random.chance(0.1)).map(unplanned),
  ];
}

/** The days on which `exerciseSamples` has a workout. */
export function exerciseDays(context: SampleContext): Set<Day> {
  const edits = exerciseSamples({ ...context, random: new Random(context.random.seed) });
  const workouts = [...applyInMemory(edits, 0).values()].filter(
    ({ kind }) => kind === workoutKind.name,
  );
  return new Set(workouts.flatMap((record) => readRecord(workoutKind, record).when?.date ?? []));
}
