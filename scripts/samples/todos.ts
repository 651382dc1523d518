import type { Edit } from "#core/records/edit.ts";
import { addDays, type Day } from "#core/time/day.ts";
import { listKind } from "#core/todos/list.ts";
import { stepKind, taskKind } from "#core/todos/task.ts";
import { tickEdit } from "#core/todos/tick.ts";
import { ONCE } from "#core/todos/todo.ts";
import { sampleId, samplesOf, withPositions } from "./plan-edits.ts";
import type { SampleContext } from "./sample-context.ts";

const MEDICATION = "Take medication";
const DOSE_TIMES = ["08:00", "20:00"];
const ERRANDS = "Errands (sample)";
const FLAT = "Sort out the flat (sample)";
const TRIP = "Summer trip (sample)";
const TAXES = "Tax return (sample)";
const CHORES = [
  "Do the laundry",
  "Pay the bills",
  "Answer the e-mail",
  "Book a haircut",
  "Tidy the desk",
];

function doses({ now, pastDays, random }: SampleContext): Edit[] {
  return [...pastDays, now.date].flatMap((date) =>
    DOSE_TIMES.flatMap((time) => {
      const hour = Number(time.slice(0, 2));
      const at = { date, time: random.time(hour, hour + 0.5), zone: now.zone };
      const wasTaken = date === now.date ? at.time <= now.time : random.chance(0.92);
      const dose = { slot: `${date} ${time}`, state: "open", date, time } as const;
      return wasTaken ? tickEdit(sampleId(MEDICATION), dose, { outcome: "done", at }) : [];
    }),
  );
}

function finishedChores({ now, pastDays, random }: SampleContext): Edit[] {
  const chore = random.deck(CHORES);
  return pastDays
    .filter(() => random.chance(0.4))
    .flatMap((date) => {
      const done = { date, time: random.time(9, 21), zone: now.zone };
      const [edit] = samplesOf(taskKind, [{ title: chore(), when: { date }, done }]);
      return edit ? { ...edit, id: sampleId(`chore ${date}`) } : [];
    });
}

export function todoSamples(context: SampleContext): Edit[] {
  const { now, pastDays } = context;
  const day = (days: number): Day => addDays(now.date, days);
  const start = pastDays[0] ?? now.date;
  const within = (title: string) => ({ parentId: sampleId(title) });
  const done = (days: number) => ({ done: { date: day(days), time: "17:20", zone: now.zone } });

  const lists = samplesOf(listKind, [
    { title: ERRANDS, reward: "an evening at the pool", priority: "high", endDate: day(2) },
    { title: FLAT, type: "long-term", reward: "a new reading lamp", endDate: day(-3) },
    { title: TRIP, type: "long-term", startDate: day(21), endDate: day(90) },
    { title: TAXES, reward: "a long lunch" },
  ]);
  const tasks = samplesOf(
    taskKind,
    withPositions([
      {
        title: MEDICATION,
        repeat: { unit: "day", every: 1, start, times: DOSE_TIMES, essential: true },
      },
      {
        title: "Call the bank about the card",
        ...within(ERRANDS),
        when: { date: day(0), time: "14:30" },
        estimateMinutes: 10,
      },
      { title: "Reply to Anna", when: { date: day(0) }, estimateMinutes: 5 },
      {
        title: "Fill in the insurance form",
        when: { date: day(0) },
        deadline: day(2),
        estimateMinutes: 25,
        priority: "high",
      },
      { title: "Vacuum the living room", when: { date: day(0) }, estimateMinutes: 30 },
      { title: "Return library books", ...within(ERRANDS), deadline: day(2) },
      { title: "Post the parcel", ...within(ERRANDS), ...done(-1) },
      {
        title: "Water the plants",
        repeat: { unit: "day", every: 4, start: day(1), afterFinish: true },
      },
      {
        title: "Take out the bins",
        repeat: { unit: "week", every: 1, start: day(3), times: ["19:00"] },
      },
      { title: "Find the passport", priority: "high" },
      { title: "Ask about the noise in the fridge" },
      {
        title: "Clear the hall cupboard",
        ...within(FLAT),
        estimateMinutes: 45,
        when: { date: day(4) },
      },
      { title: "Hang the mirror", ...within(FLAT), ...done(-12) },
      { title: "Book the ferry", ...within(TRIP) },
      { title: "Gather the receipts", ...within(TAXES), ...done(-20) },
      { title: "Send the return", ...within(TAXES), ...done(-18) },
    ]),
  );
  const steps = samplesOf(
    stepKind,
    withPositions([
      { title: "Find the card number", doneFor: ONCE },
      { title: "Write down what to ask" },
    ]).map((step) => ({ ...step, ...within("Call the bank about the card") })),
  );
  const formSteps = samplesOf(
    stepKind,
    withPositions([
      { title: "Find the policy number" },
      { title: "Take a photo of the receipt" },
      { title: "Send it" },
    ]).map((step) => ({ ...step, ...within("Fill in the insurance form") })),
  );
  return [
    ...lists,
    ...tasks,
    ...steps,
    ...formSteps,
    ...doses(context),
    ...finishedChores(context),
  ];
}
