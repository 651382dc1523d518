export const billing = {
  subscribeTitle: "Get all of Dagbók",
  perMonth: "a month",
  tryFree: "Try {{days}} days free",
  noCard: "No card needed. Nothing renews by itself.",
  included: {
    journal: "A journal that saves as you type",
    moods: "Mood check-ins and your history in pictures",
    plans: "To-dos, projects and exercise, with rewards",
    devices: "Works offline, and syncs to all your devices",
    noAds: "No ads and no tracking",
  },
  notSetUp: "Payment is not set up on this server. Trial and lifetime codes work.",
  goodToKnow: "Good to know",
  taxAndCheckout: "The price is in US dollars and includes tax.",
  cancelling:
    "When you cancel, renewal stops at once and you keep access to the end of the period you paid for.",
  withdrawal:
    "You may withdraw within 14 days of your first payment for a full refund, which takes 5 to 10 working days.",
  keepYourWords: "If you stop, nothing is deleted. You can always download what you wrote.",
  code: "Coupon code",
  applyCode: "Apply code",
  useCode: "Use a code",
  signInForCode: "Have a code? Sign in to use it",
  granted: "You're in. Welcome to Dagbók.",
  hasAccess: "You have full access.",
  textWaits: "This is kept on this device, and you can add it once you have access:",
  enterEmail: "Please enter your email",
  lapsed:
    "Your access has ended. Everything you wrote is kept, and you can download it at any time.",
  paymentTitle: "Payment",
  thanks: "Thank you",
  confirming: "Waiting for confirmation",
  confirmingHelp: "If you have just paid, this page moves on as soon as the payment is confirmed.",
  signInToConfirm: "Sign in to see your subscription.",
  slowToConfirm:
    "No payment has been confirmed yet. That can take a few minutes, and there is no need to pay again.",
  methodChanged: "Your payment method is changed.",
  testPayments: "Test payments only. No money is charged.",
  tryAgain: "Try again",
  choosePlan: "Choose a plan",
  backToPlans: "Back to the plans",
  orSubscribe: "Or subscribe now",
  continue: "Continue",
  toCheckout: "Continue to checkout",
  accountFirst: "First your account, and then checkout.",
  signInInstead: "Have an account? Sign in",
  isPaused: "Your subscription is paused. Everything you wrote is kept.",
  manage: "Resume in Settings",
  discountApplied: "{{code}} takes {{percentage}}% off your first payment.",
  plan: "Plan",
  plans: { monthly: "Monthly", yearly: "Yearly", lifetime: "Lifetime" },
  prices: { monthly: "{{price}} a month", yearly: "{{price}} a year", lifetime: "{{price}} once" },
  terms: {
    today: "You pay {{first}} today.",
    afterTrial: "Nothing today. You pay {{first}} once your trial has ended on {{date}}.",
    monthly: "Then {{price}} every month until you cancel, which you can do in Settings.",
    yearly: "Then {{price}} every year until you cancel, which you can do in Settings.",
    lifetime:
      "You pay {{price}} today, and never again. If you have a subscription, it stops renewing.",
  },
  checkout: {
    opening: "Opening the secure checkout…",
    open: "Checkout is open. You can pay by card or with any other method that it offers.",
    closed: "Payment was cancelled. Nothing was charged.",
    declined: "Payment processing failed. Nothing was charged, and you can try another method.",
    failed: "Error processing subscription. This checkout may be paid already or out of date.",
    unloaded:
      "Checkout could not be loaded. Check your connection, and any blocker in your browser.",
    missing: "Missing subscription information. Choose a plan to go to checkout.",
    reopen: "Open checkout again",
  },
  errors: {
    "payments-off": "Payment is not set up on this server.",
    "plan-unavailable": "That plan cannot be bought just now. Please try again later.",
    "already-subscribed": "You already have a subscription. It is in Settings.",
    "verify-email-first":
      "Verify your email first, by the link that we sent you. You can ask for a new one in Settings.",
    "trial-while-subscribed":
      "A trial cannot be added to a running subscription. You can use the code once that has ended.",
    "payment-under-way": "A payment is being processed. Wait a minute before you try again.",
    "discount-not-for-lifetime":
      "A discount applies to a subscription, and not to lifetime access.",
    "subscription-changed":
      "Your subscription has changed meanwhile. Look at it again before you go on.",
    "subscription-locked": "Your subscription is being renewed. Please try again in half an hour.",
    "subscription-past-due": "Your last payment failed. Change your payment method first.",
    "refund-pending": "This has to wait until your refund has been decided.",
    "payment-declined":
      "Your payment was declined, so nothing has changed. Change your payment method and try again.",
    "amount-too-small":
      "The amount is too small to charge. Try another plan, or leave out the code.",
    "withdrawal-closed": "You have withdrawn already, or the 14 days are over.",
    "paddle-unavailable":
      "The payment service is not answering. Please try again in a few minutes.",
    "paddle-refused": "The payment service turned this down. Please write to us through Feedback.",
  },
};

export const welcome = {
  tabTitle: "A calm journal and planner for ADHD",
  audience: "A journal and planner made for ADHD",
  title: "Put the day down in ten seconds.",
  lead: "Tap a mood or write a line, and it is saved. Dagbók opens at once, works without a signal, and never scolds you for the days you skipped.",
  glimpse: "A picture of the app: a mood chosen with one tap, a short entry, and a week of moods.",
  sampleTitle: "Walk by the harbour",
  sampleText: "Finally made the call I had been putting off. It took four minutes. Then ice cream.",
  reasonsTitle: "Made for the way your mind works",
  reasons: {
    quick: {
      title: "Nothing to set up",
      text: "One tap is a whole entry. There is no save button to forget, and Back is always safe.",
    },
    safe: {
      title: "Every word is kept",
      text: "Write on your phone with no signal and on your laptop at home. The two versions merge by themselves.",
    },
    today: {
      title: "Only today, with a reward",
      text: "A few tasks, the time until the next one, and something to look forward to. The rest waits out of sight.",
    },
    essential: {
      title: "Did I take it?",
      text: "Tick your medication and the time stays there all day. A missed dose is noted, and never asked for again.",
    },
    projects: {
      title: "Pick it up again",
      text: "A project that has lain still shows its next step, and your own reason for starting it.",
    },
    patterns: {
      title: "See your own patterns",
      text: "Moods over time, by weekday and as a year in pixels. Tap any of it to read what happened.",
    },
    kind: {
      title: "No streaks to break",
      text: "Away for a month? Welcome back. Nothing has piled up and nothing has turned red.",
    },
    private: {
      title: "Yours, and not for sale",
      text: "No ads and no trackers. Hide your moods on the work laptop, and take a copy whenever you like.",
    },
    bilingual: {
      title: "English and Icelandic",
      text: "Dates, numbers and search in both. Type “thorsmork” and you find Þórsmörk.",
    },
  },
  priceTitle: "One plan, with everything in it",
  seePricing: "See what is included",
};
