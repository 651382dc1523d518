export const access = {
  trialLeft_one: "{{count}} day left of your free trial.",
  trialLeft_other: "{{count}} days left of your free trial.",
  trialLastDay: "Your free trial ends today.",
  trialOver: "Your free trial has ended.",
  keepGoing: "Keep Dagbók",
  pastDue: "Your last payment failed. Nothing is lost, and a new payment method mends it.",
  mend: "See your plan",
};
