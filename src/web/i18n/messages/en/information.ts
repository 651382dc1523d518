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
    money: {
      title: "How it is paid for",
      text: "By its members, with one plan that has everything in it. There are no ads, and nothing about you is sold. If you stop paying, what you wrote stays yours.",
    },
    health: {
      title: "What it is not",
      text: "Dagbók is a notebook. It does not diagnose or treat anything, and it does not replace a doctor or a therapist.",
    },
  },
  privacy: {
    stored: {
      title: "What we store",
      text: "Your email, names, username and language, a hash of your password, your privacy settings and when you changed them, and the codes you have used. If you use them: your two-factor secret and backup codes, encrypted, the public half of each passkey, the id of your Google account, and your picture.\nWhat you write and attach, including your moods, which can say something about your health.\nFor each signed-in device, its browser and when it was used. To limit abuse, a network address for up to two hours after a sign-in or a similar request. For reminders, your time zone and the address at which each device takes notifications.",
    },
    purpose: {
      title: "Why",
      text: "Only to give you the service: to sign you in, to sync your devices, to take payment, to tell you before your access ends and to limit abuse. We store what you write with your consent. We do not sell it, show ads or track you on other sites.",
    },
    counting: {
      title: "What we count",
      text: "Our own server counts which pages are opened and how many members come each day, and for that it remembers the last day on which you came. When the app fails, it reports the kind of error, its place in our code, the page and the browser's name, and never any text.\nOnly if you turn Analytics on do views and reports carry your account's id, and does your browser tell us its memory use and network speed. With Optional cookies on as well, views carry a random mark for the visit.\nAfter 90 days only totals are left, and turning Analytics off removes your id at once. An administrator can see your account's details, your payments and whether your last notification was delivered.",
    },
    readers: {
      title: "Who can read it",
      text: "No other member can, and the app never shows your entries to an administrator or writes them to a log. They are not end-to-end encrypted, so someone with direct access to the server's database could read them.\nIf you create a private calendar address, anyone who has it can read your events until you revoke it. If you share a shopping list by link, anyone who has the link can read that list, add to it and tick it until you revoke the link.\nIf this service searches TheMealDB, our server sends it the words of a recipe search, and nothing about you. Notifications pass through your browser maker's service, which cannot read them. A reminder by email is not encrypted in that way.",
    },
    payments: {
      title: "Payments",
      text: "Paddle sells the subscription and takes the payment, under its own privacy policy. When you go to checkout we give Paddle your email and a one-way hash of your account's random id, and you give it your payment details, which we do not store. Its script is loaded on the payment page only, and may set cookies of its own. We store your plan, and the date, amount and status of each payment and refund, with Paddle's numbers for them.",
    },
    device: {
      title: "On your device",
      text: "One cookie keeps you signed in and another remembers your language. A copy of your diary is kept in the browser so that it works offline. Signing out removes that copy. A shopping list made without a subscription is kept only in the browser, until it moves into an account that has one. A list that you open by a shared link is kept there too.",
    },
    retention: {
      title: "How long",
      text: "For as long as you have an account. What you delete stays in the trash for 30 days and is then erased.\nDeleting your account erases all of it at once, and leaves a one-way hash of its random id, by which your other devices know to remove their copies. Records of payments are kept for bookkeeping, without your name, email or account. Paddle keeps its own, and can tell from its numbers whose they were. What is erased can remain in backups until they are replaced.",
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
      text: "The subscription costs 6 US dollars a month, tax included. Any yearly or lifetime price is shown before checkout. A subscription renews until you cancel. Lifetime access is paid once and lasts for as long as the service runs. A free trial needs no card and ends by itself, and each account gets one. If you subscribe during it, charging starts after it ends. A discount code works once for an account, on a subscription's first payment.",
    },
    payment: {
      title: "Payment",
      text: "Our reseller Paddle.com is the merchant of record: it takes the payment and issues the invoice, and its terms for buyers apply to the purchase. If a renewal fails, you keep access while it is tried again, for about 30 days. After that the subscription ends.",
    },
    cancelling: {
      title: "Cancelling and pausing",
      text: "You cancel in Settings. Renewal stops at once, your access lasts to the end of the period you paid for, and until then you can change your mind. A subscription that is paused or unpaid ends at once.\nA pause begins when the paid period ends, and you have no access during it. If you change plan, unused time counts towards later payments, and is not paid out. Deleting your account cancels your subscription, without a refund of the time that is left.",
    },
    withdrawal: {
      title: "Withdrawal and refunds",
      text: "Wherever you live, you may withdraw within 14 days of the first payment of a subscription, or of buying lifetime access, for a full refund. You do so in Settings, without giving a reason, and a subscription then ends at once. Paddle reviews each refund, and approved refunds are processed within 5 to 10 working days. A payment that is refunded in full or charged back ends the access that it paid for.",
    },
    ending: {
      title: "When access ends",
      text: "Nothing is deleted, and you can still export everything or delete your account. Reminders stop, except for essential ones, which go on for 14 days. We tell you by email and notification, beforehand whenever the date is known. A reminder can fail to arrive, so do not rely on it alone for medication.",
    },
    limits: {
      title: "Our responsibility",
      text: "We work to keep the service running and your words safe, but cannot promise that it will never be interrupted. Nothing here limits your rights as a consumer.",
    },
  },
};
