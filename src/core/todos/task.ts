import * as z from "zod/mini";
import { choice, commonFields, type Item, type Kind } from "#core/records/kind.ts";
import { idSchema } from "#core/records/record.ts";
import { leadsField } from "#core/reminders/leads.ts";
import { daySchema, whenSchema } from "#core/time/day.ts";
import { repeatSchema } from "./repeat.ts";

/** An essential rule that no longer runs. It is kept so that its missed doses stay on record. */
const earlierRepeatSchema = z.looseObject({
  repeat: repeatSchema,
  since: z.optional(whenSchema),
  until: whenSchema,
});
export type EarlierRepeat = z.infer<typeof earlierRepeatSchema>;

const placingSchema = z.looseObject({
  when: z.optional(whenSchema),
  notBefore: z.optional(daySchema),
  reminderTimes: leadsField,
});

const moveSchema = z.looseObject({ on: daySchema, from: placingSchema, to: placingSchema });

/** `parentId` is the list. A task without one is in the inbox. */
const taskSchema = z.object({
  ...commonFields,
  title: z.optional(z.string()),
  notes: z.optional(z.string()),
  /** The planned day and time. */
  when: z.optional(whenSchema),
  deadline: z.optional(daySchema),
  estimateMinutes: z.optional(z.int().check(z.gte(1))),
  priority: choice,
  /** For the planned day or the repeat. */
  reminderTimes: leadsField,
  deadlineReminderTimes: leadsField,
  projectId: z.optional(idSchema),
  /** When it was ticked. A task that repeats has ticks instead. */
  done: z.optional(whenSchema),
  createdAt: z.optional(z.iso.datetime()),
  /** When it came from another app. What was due before then waits in its list. */
  importedOn: z.optional(daySchema),
  /** The other app's words for its dates, such as "tomorrow", and the day that they count from. */
  datedFrom: z.optional(z.looseObject({ words: z.string(), day: daySchema })),

  /** Its place in its list, and on Today and in its project until it is moved there. */
  position: z.optional(z.string()),
  dayPosition: z.optional(z.string()),
  projectPosition: z.optional(z.string()),

  repeat: z.optional(repeatSchema),
  paused: z.optional(z.boolean()),
  /** Nothing that was due before this counts as late or missed. */
  since: z.optional(whenSchema),
  /** Puts off the open occurrence, and leaves the rule as it is. */
  notBefore: z.optional(daySchema),
  earlierRepeats: z.optional(z.array(earlierRepeatSchema)),

  /** Where it lay before and after it was moved with others, for their one undo. */
  lowEnergyMove: z.optional(moveSchema),
  freshStartMove: z.optional(moveSchema),
});

export type TaskValues = z.infer<typeof taskSchema>;
export type Placing = Pick<TaskValues, "when" | "notBefore" | "reminderTimes">;
export type Task = Item<TaskValues>;

export const taskKind: Kind<TaskValues> = {
  name: "task",
  schema: taskSchema,
  texts: ["notes"],
  ongoing: true,
};

/** `parentId` is the task. */
const stepSchema = z.object({
  ...commonFields,
  title: z.optional(z.string()),
  position: z.optional(z.string()),
  /** The slot of the occurrence that it was ticked for, so each occurrence starts afresh. */
  doneFor: z.optional(z.string()),
});

export type StepValues = z.infer<typeof stepSchema>;
export type Step = Item<StepValues>;

export const stepKind: Kind<StepValues> = { name: "step", schema: stepSchema };
