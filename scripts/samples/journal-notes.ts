// Made-up text. A short note is one doing and one feeling, so each must fit with any of the other.
import type { Mood } from "#core/journal/mood.ts";

export interface Doing {
  title?: string;
  text: string;
  tag: string;
}

export const WEEKDAY_DOINGS: Doing[] = [
  { tag: "work", title: "Meetings", text: "Four meetings, and one of them was needed." },
  { tag: "work", title: "The report", text: "Opened the report at nine, began it at two." },
  { tag: "work", text: "Headphones on and chat closed for the whole morning." },
  { tag: "work", title: "Inbox", text: "Answered the e-mail that had waited three weeks." },
  { tag: "work", text: "Worked from the kitchen table, next to the laundry." },
  { tag: "work", title: "Demo day", text: "Showed the team what I have so far." },
  { tag: "work", text: "Asked for the instructions in writing this time." },
  { tag: "focus", title: "Timer", text: "Three rounds of **25 minutes**, phone in the hall." },
  { tag: "focus", text: "Went in for the scissors and came out having sorted a drawer." },
  { tag: "focus", title: "One thing", text: "Put a single task on the list and hid the rest." },
  { tag: "focus", text: "Sat in the library, where everyone else was working too." },
  { tag: "sleep", text: "Read *one more chapter* until half past one." },
  {
    tag: "sleep",
    title: "Early night",
    text: "In bed by eleven, with the charger in the kitchen.",
  },
  { tag: "sleep", text: "Woke before the alarm and lay listening to the wind." },
  { tag: "swimming", title: "The pool", text: "Twenty lengths before work, then the hot tub." },
  { tag: "swimming", text: "Got to the pool without a towel. Rented one." },
  { tag: "walk", text: "Got off the bus two stops early and walked by the sea." },
  { tag: "walk", title: "Lunch outside", text: "Took my sandwich once around the pond." },
  { tag: "home", text: "Washed the same load twice, having forgotten it the first time." },
  { tag: "home", title: "Bills", text: "Paid the bills and moved two of them to direct debit." },
  { tag: "cooking", text: "Fish and potatoes, with enough left for tomorrow's lunch." },
  { tag: "cooking", title: "Soup", text: "Made soup from whatever was left in the fridge." },
  { tag: "family", text: "Rang home while doing the dishes, and we talked for an hour." },
  { tag: "friends", title: "Choir", text: "Choir practice. We finally reached the last page." },
];

export const WEEKEND_DOINGS: Doing[] = [
  { tag: "walk", title: "Out to the lighthouse", text: "Walked to the lighthouse at low tide." },
  { tag: "walk", text: "An hour in the woods, with no podcast." },
  { tag: "family", title: "Pancakes", text: "Pancakes with the family, and the usual card game." },
  { tag: "family", text: "Looked after my niece. We built a fort and ate in it." },
  { tag: "friends", title: "Board games", text: "Board games until late. I came last twice." },
  { tag: "friends", text: "Coffee with an old friend, after moving it three times." },
  { tag: "home", title: "Ten-minute tidy", text: "Tidied for one song in each room." },
  { tag: "home", text: "Took the bottles to recycling, after a month in the car." },
  { tag: "cooking", title: "Bread", text: "Baked rye bread and set *two* timers for it." },
  { tag: "reading", text: "Stayed on the sofa with a library book that is due on Monday." },
  { tag: "swimming", text: "Tried the pool across town, the one with the slide." },
  { tag: "sleep", title: "Slow morning", text: "Slept until ten and had breakfast at noon." },
];

export const FEELINGS: Record<Mood, string[]> = {
  verySad: ["Everything felt heavy today.", "A very low day. Writing this is enough."],
  sad: [
    "Flat all day, and I can't say why.",
    "I miss having someone to tell the small things to.",
    "Low by the evening. Tomorrow is another go.",
  ],
  okay: [
    "An ordinary day, which is fine.",
    "Nothing much else to report.",
    "Neither up nor down.",
    "Not my best day and not my worst.",
  ],
  happy: [
    "Caught myself humming afterwards.",
    "A good day, all told.",
    "I was kinder to myself than usual.",
    "Laughed a lot today.",
  ],
  veryHappy: ["One of those days when everything fits.", "I'd like to keep this day in a jar."],
  calm: [
    "My head is quiet tonight.",
    "No hurry in me for once.",
    "Tea, a blanket, and nothing left to decide.",
    "Shoulders down all day.",
  ],
  excited: ["Too many ideas to sleep on.", "I have a new plan, and I wrote it down this time."],
  tired: [
    "Running on fumes now.",
    "Yawning since three.",
    "The battery is empty, so the dishes can wait.",
  ],
  anxious: [
    "I keep feeling that I have forgotten something.",
    "Knot in my stomach about next week.",
    "Thoughts going round in circles tonight.",
  ],
  angry: ["Short fuse all day, mostly with myself.", "Every small noise got on my nerves."],
};
