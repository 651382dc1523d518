export const subscription = {
  title: "Your plan",
  statuses: { trialing: "On trial", active: "Active", past_due: "Past due", paused: "Paused" },
  onTrial: "Your free trial lasts until {{date}}. Nothing is charged unless you subscribe.",
  without: {
    admin: "As an administrator, you have full access without paying.",
    lifetime: "Dagbók is yours for good. There is nothing more to pay.",
    early: "As an early user, you have full access without paying.",
    none: "You are not subscribed, and nothing will be charged.",
  },
  seeLifetime: "Pay once for lifetime access",
  nextCharge: "Next charge",
  amountOn: "{{price}} on {{date}}",
  resumes: "Resumes",
  pastDue:
    "Your last payment failed. You keep access while it is tried again, for about 30 days. Change your payment method to pay it now.",
  endsOn: "Cancelled. You will not be charged again, and you keep access until {{date}}.",
  pausesOn: "Your subscription and your access pause on {{date}}.",
  endQueued:
    "Your cancellation is noted, and we are passing it on to the payment service. Anything charged meanwhile is refunded.",
  actions: {
    cancel: "Cancel subscription",
    keep: "Keep subscription",
    pause: "Pause subscription",
    resume: "Resume subscription",
    "change-method": "Change payment method",
  },
  cancelAtOnce:
    "The subscription ends at once, and nothing more is charged. What you wrote is kept, and you can subscribe again.",
  pauseHelp:
    "You keep access until {{date}}. After that nothing is charged, and the journal and planner close until you resume. Nothing is deleted.",
  pauseFor: "Length of the pause",
  pauseLengths: { "1": "1 month", "3": "3 months", open: "Until I resume" },
  resumesItself: "It then resumes by itself, and charging starts again.",
  staysPaused: "Nothing is charged until you resume it here.",
  resumeHelp: "A new period begins today, and {{price}} is charged now.",
  payAndResume: "Pay {{price}} and resume",
  switchTo: { monthly: "Switch to monthly", yearly: "Switch to yearly" },
  switchHelp:
    "The new plan begins today. Time that you have paid for and not used counts towards it.",
  dueNow: "Due now",
  credit: "Credit for later payments",
  newPrice: "New price",
  switch: "Switch plan",
  payAndSwitch: "Pay and switch",
  mayWithdraw: "Until {{date}} you can withdraw and get {{price}} back.",
  withdraw: "Withdraw and refund",
  endsAtOnce: "Your subscription and its access end at once.",
  lifetimeEnds: "Your lifetime access ends when the refund is approved.",
  withdrawHelp:
    "We ask for {{price}} to be refunded, which takes 5 to 10 working days. What you wrote is kept.",
  confirmWithdrawal: "Confirm withdrawal",
  withdrewOn: "You withdrew on {{date}}.",
  refund: {
    requested: "We are passing your refund of {{price}} on to the payment service.",
    pending_approval: "Your refund of {{price}} is waiting for the payment service's approval.",
    approved: "Your refund of {{price}} is approved, and takes 5 to 10 working days to arrive.",
    rejected:
      "The payment service turned down your refund of {{price}}. Please write to us through Feedback, so that we can put it right.",
  },
  onDeletion:
    "Any subscription is cancelled, and time that you have paid for is not refunded. Within 14 days of your first payment, withdraw in Settings first to get it back.",
  history: "Payment history",
  invoiceOf: "Download the invoice of {{date}}",
  payments: {
    completed: "Paid",
    paid: "Processing",
    past_due: "Failed",
    refund_pending: "Refund pending",
    refunded: "Refunded",
    partly_refunded: "Partly refunded",
    charged_back: "Charged back",
  },
};
