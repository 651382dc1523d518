export const firstRun = {
  skipAll: "Skip all",
  areas: {
    title: "What do you want here?",
    lead: "Tap what you do not need, and it stays out of your way on this device. Settings brings it back.",
  },
  data: {
    title: "Bring what you have",
    lead: "If there is nothing to bring, just continue. You can do this later too.",
  },
  reminders: {
    title: "Shall we remind you?",
    lead: "Of appointments, medication and whatever else you give a time.",
    help: "With notifications on, reminders arrive even when Dagbók is closed. We send one now, so that you can see it work.",
    unsupported:
      "This browser cannot get notifications, so reminders show only while Dagbók is open. In Settings you can get them by email.",
  },
  install: {
    why: "An iPhone or iPad gives notifications only to apps on its Home Screen. It takes iOS 16.4 or later.",
    share: "Tap Share. If you do not see it, it is in the browser's menu.",
    add: "Scroll down, and choose Add to Home Screen.",
    open: "Open Dagbók from there, and sign in if it asks. It goes on from this step.",
  },
  ready: "You are set. One line adds anything.",
  tryIt: "Try it",
};

export const instructions = {
  title: "Instructions",
  lead: "None of this has to be learnt. It is here for when you wonder.",
  startAgain: "Go through the first steps again",
  topics: {
    add: {
      title: "Add or find anything",
      text: "Tap Add, or press Ctrl K (Cmd K on a Mac), and type as you would say it: “dentist friday 14:30”, “buy milk and eggs”, “bins every tuesday”, “ran 30 min”. You see what it will become before you press Enter. Anything unclear waits in the inbox under Todo lists. The same box searches all that you have written.",
    },
    next: {
      title: "When you do not know where to start",
      text: "Next, on Home, proposes one task that fits your time and energy. Not now offers another. Start shows only that task, with a timer that rings at the end.",
    },
    lowEnergy: {
      title: "On a low-energy day",
      text: "Low-energy day, at the top of Home, shrinks today to what is fixed or essential, and one small task. The rest moves, and optional reminders go quiet. Undo brings it all back.",
    },
    away: {
      title: "After days away",
      text: "There is no pile and no broken streak. Home welcomes you, names the real deadlines that passed, and clears or replans the rest in one tap.",
    },
    mood: {
      title: "Mood and journal",
      text: "One tap on a face on Home saves your mood. Write more if you feel like it. Everything is saved as you type.",
    },
    lookBack: {
      title: "Looking back",
      text: "The journal shows what you did, had on the calendar, ate and moved, without any typing, under Day by day. It also has a Weekly review, and a Summary to print for a doctor or a coach. Mood history points out patterns once there are enough days to tell.",
    },
    essential: {
      title: "Medication",
      text: "Make it a task that repeats, and choose “Essential, like medication”. A line such as “take meds every day at 8” does both. It is then never moved or silenced, and each dose is on record. A reminder can fail to arrive, so do not rely on it alone.",
    },
    meals: {
      title: "Meals and shopping",
      text: "Plan the week's meals, and send their ingredients to your shopping list. A list can be shared by a link with someone who has no account.",
    },
    reminders: {
      title: "Reminders",
      text: "Turn notifications on in Settings, on each device that should ring. On an iPhone, first add Dagbók to the Home Screen from the Share menu.",
    },
    safe: {
      title: "Nothing gets lost",
      text: "Dagbók works offline, and syncs when it can. What you delete stays in the trash for 30 days. Under Data and trash you can export everything, or import from another app.",
    },
  },
};
