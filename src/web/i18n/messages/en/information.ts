export const information = {
  contact: "Contact",
  runBy: "This service is run by {{name}}.",
  about: {
    story: {
      title: "Why Dagbók exists",
      text: "Dagbók began after an ADHD diagnosis, with a wish for one calm place in place of five apps. Its name is the Icelandic word for both a diary and a planner.",
    },
    design: {
      title: "How it is meant to feel",
      text: "It opens on today. One tap or one line is enough, everything saves by itself, and mistakes can be undone. There are no streaks, so there is nothing to break.",
    },
    health: {
      title: "What it is not",
      text: "Dagbók is a notebook. It does not diagnose or treat anything, and it does not replace a doctor or a therapist.",
    },
  },
  privacy: {
    stored: {
      title: "What we store",
      text: "Your email, names, username and language, a hash of your password, your privacy settings and when you changed them, and the codes you have used. If you use them: your two-factor secret and backup codes, encrypted, the public half of each passkey, the id of your Google account, and your picture. What you write and attach, including your moods, which can say something about your health. For each signed-in device, its browser and when it was used. To limit abuse, a network address for up to two hours after a sign-in or a similar request. For reminders, your time zone and the address at which each device takes notifications.",
    },
    purpose: {
      title: "Why",
      text: "Only to give you the service: to sign you in, to sync your devices and to limit abuse. We store what you write with your consent. We do not sell it, show ads or track you on other sites.",
    },
    readers: {
      title: "Who can read it",
      text: "No other member can, and the app never shows your entries to an administrator or writes them to a log. They are not end-to-end encrypted, so someone with direct access to the server's database could read them. If you create a private calendar address, anyone who has it can read your events until you revoke it. If you share a shopping list by link, anyone who has the link can read that list, add to it and tick it until you revoke the link. If this service searches TheMealDB, our server sends it the words of a recipe search, and nothing about you. Notifications pass through your browser maker's service, which cannot read them. A reminder by email is not encrypted in that way.",
    },
    device: {
      title: "On your device",
      text: "One cookie keeps you signed in and another remembers your language. A copy of your diary is kept in the browser so that it works offline. Signing out removes that copy. A shopping list made without a subscription is kept only in the browser, until it moves into an account that has one. A list that you open by a shared link is kept there too.",
    },
    retention: {
      title: "How long",
      text: "For as long as you have an account. What you delete stays in the trash for 30 days and is then erased. Deleting your account erases all of it at once, and leaves a one-way hash of its random id, by which your other devices know to remove their copies. What is erased can remain in backups until they are replaced.",
    },
    rights: {
      title: "Your rights",
      text: "Under Data and trash you can export everything and delete your account, at any time and without a subscription. In Settings you can correct your details, and give or withdraw each optional consent. You may also complain to your data protection authority.",
    },
  },
  terms: {
    service: {
      title: "The service",
      text: "Dagbók is a personal journal and planner. It is not medical advice or treatment. Keep your password to yourself, and do not use the service to break the law or to disturb it for others.",
    },
    content: {
      title: "What you write",
      text: "It belongs to you. We store and copy it only to run the service, and you can download it at any time.",
    },
    price: {
      title: "Price and trial",
      text: "The subscription costs 6 US dollars a month, tax included, and renews until you cancel. A free trial needs no card and ends by itself. Each account gets one.",
    },
    cancelling: {
      title: "Cancelling",
      text: "Renewal stops at once, and your access lasts to the end of the period you paid for. Nothing is deleted when access ends.",
    },
    withdrawal: {
      title: "Withdrawal and refunds",
      text: "Wherever you live, you may withdraw within 14 days of your first payment for a full refund. Approved refunds are processed within 5 to 10 working days.",
    },
    limits: {
      title: "Our responsibility",
      text: "We work to keep the service running and your words safe, but cannot promise that it will never be interrupted. Nothing here limits your rights as a consumer.",
    },
  },
};
