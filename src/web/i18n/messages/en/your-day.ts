export const focus = {
  title: "Focus",
  timeLeft: "Time left",
  until: "left, until {{time}}",
  howLong: "For how long?",
  paused: "Paused",
  pause: "Pause",
  resume: "Resume",
  add: "Add {{length}}",
  stop: "Stop for now",
  finished: "Done. That is one less.",
  none: "Nothing is in focus",
  noneHelp: "The task may be done already. Home proposes the next one.",
  seeNext: "See what is next",
};

export const lowEnergy = {
  moved_one: "{{count, number}} task waits until tomorrow.",
  moved_other: "{{count, number}} tasks wait until tomorrow.",
  quiet: "Only appointments, deadlines and essentials will ring today.",
  dinner: { offered: "The easiest dinner", easy: "Dinner tonight", eaten: "Dinner is done" },
  takeDinner: "Choose",
  undone: "Your day is back as it was",
};

export const freshStart = {
  welcome: "Welcome back",
  lead: "There is nothing to catch up on first. Start from today.",
  deadlines: "Deadlines that passed",
  noDeadlines: "No deadline passed while you were away.",
  more_one: "And {{count, number}} more in your lists.",
  more_other: "And {{count, number}} more in your lists.",
  help: "The rest can be spread over the week, a few a day, or wait without a day. Nothing is deleted.",
  replan: "Replan the rest",
  clear: "Clear the rest",
  begin: "Start the day",
  replanned_one: "{{count, number}} task has a new day.",
  replanned_other: "{{count, number}} tasks have new days.",
  waiting_one: "{{count, number}} task waits in your lists, without a day.",
  waiting_other: "{{count, number}} tasks wait in your lists, without a day.",
};
