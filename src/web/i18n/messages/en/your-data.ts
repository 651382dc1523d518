export const stored = {
  title: "What is stored",
  counting: "Counting…",
  areas: {
    journal: "Journal",
    calendar: "Calendar",
    todos: "Todo lists",
    projects: "Unfinished projects",
    mealPlan: "Meal planner",
    shopping: "Shopping",
    foodDiary: "Food diary",
    exercise: "Exercise",
  },
  items_one: "{{count, number}} item",
  items_other: "{{count, number}} items",
  empty: "Empty",
  inTrash: "In the trash",
  other: "Settings and the rest",
  device: "Dagbók on this device",
  stillFetching:
    "Your history is still arriving, so these figures will grow. An area can be cleared once all of it is here.",
  holds: {
    journal: "Every entry and mood, with its attachments.",
    calendar:
      "Your events and your calendar feeds. The calendars that the feeds come from are not touched.",
    todos:
      "Every list and task, also those of projects. Their reminders stop, essential ones such as medicine too.",
    projects: "Every project, with its blockers and attachments. Its tasks stay in Todo lists.",
    mealPlan: "Planned meals and your recipes. Shopping lists and the food diary stay as they are.",
    shopping:
      "Every list and item. Shared links stop working. Earlier items are still suggested, and staples are remembered.",
    foodDiary: "Everything that you have logged, and your own foods. Your goals stay.",
    exercise: "Your schedules and every workout in the diary.",
  },
  clearHelp:
    "Clearing moves it all to the trash on all your devices, where it stays for {{days}} days.",
  lapsed:
    "Without a subscription, what you undo or restore comes back only on this device until you subscribe again.",
  clear: "Clear this area",
  restore_one: "Restore {{count, number}} item from the trash",
  restore_other: "Restore {{count, number}} items from the trash",
  working: { clear: "{{area}}: moving to the trash…", restore: "{{area}}: restoring…" },
  done: { clear: "{{area}}: moved to the trash.", restore: "{{area}}: restored." },
  undoing: "Undoing…",
  undone: "That was undone.",
  stopped: "It stopped at {{share}}.",
};

export const exporting = {
  title: "Your own copy",
  help: "One zip with everything, unsent changes included: your journal to read, your calendar, your diaries for a spreadsheet, and your attachments. Import it to get it all back.",
  start: "Export everything",
  working: "Packing your data…",
  done: "Your export is ready. It is not locked with a password, so keep it somewhere safe.",
  several:
    "There is more than one import can take, so it comes in several zips. Save each of them.",
  save: "Save {{name}} ({{size}})",
  cancelled: "The export was cancelled.",
  failed:
    "The export could not be made. This device may be short of storage. Free some space and try again.",
  missing_one: "{{count, number}} attachment is not in it:",
  missing_other: "{{count, number}} attachments are not in it:",
  why: {
    offline:
      "It is not on this device, and the server could not be reached. Export again when you are online.",
    "not-uploaded": "The server does not have it. Open Dagbók on the device that added it.",
    "signed-out": "It is not on this device. Sign in again, and export once more.",
    failed: "The server could not hand it over. Export again in a while.",
  },
  copyHelp: "Or only what you have written, as one JSON file without attachments.",
  copyTooLarge:
    "You have written more than one JSON file can bring back. Export everything instead.",
  labels: {
    date: "Date",
    time: "Time",
    title: "Title",
    mood: "Mood",
    level: "Level (1–5)",
    energy: "Energy",
    tags: "Tags",
    favorite: "Favourite",
    meal: "Meal",
    food: "Food",
    amount: "Amount",
    unit: "Unit",
    calories: "Calories",
    protein: "Protein (g)",
    carbs: "Carbs (g)",
    fat: "Fat (g)",
    activity: "Activity",
    minutes: "Minutes",
    notes: "Notes",
    journal: "Journal",
    undated: "No date",
    notIncluded: "not in this export",
  },
  readme: {
    title: "Your data from Dagbók, {{date}}",
    partial: "Your history was still arriving on the device, so this holds only part of it.",
    journal: "Your journal, a file for each year. Any text editor opens it.",
    calendar: "Your own events, if you have any, for any calendar.",
    tables: "Your moods, food and exercise, for a spreadsheet.",
    attachments: "Your attached files.",
    profile: "Your name and email address.",
    records:
      "Everything that you have written, the trash included, in the form that Dagbók imports.",
    back: "To get it all back, open Data and trash in Dagbók and import the zip as it is.",
  },
};
