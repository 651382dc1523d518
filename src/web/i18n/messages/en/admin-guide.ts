export const guide = {
  title: "Using the console",
  lead: "Nothing here shows what members write. Days in the charts are counted in UTC.",
  topics: {
    overview:
      "Signups, views and paying members for a period. Analytics adds errors and the use of codes.",
    users:
      "To answer a support mail, find the address and open Support. It shows why the member has access, their payments and their last push. Only Delete User erases an account.",
    roles:
      "An admin can do everything here, and has the app without paying. The owner and the last admin cannot be removed.",
    billing:
      "Changes go straight to Paddle, which approves each refund. A discount code covers the first payment, and a discount that you add to a subscription recurs.",
    health:
      "The server measures itself each minute. What has failed is tried again by itself for a while, and Retry does it now.",
    content:
      "Each member sees an active message once. A background shows from its first day through its last, and the newest wins.",
    translations:
      "A saved text reaches everyone when they next open the app. Keep whatever is in double braces. Delete brings the built-in text back. Mail and push texts cannot be edited.",
    audit: "Every action of an admin is recorded, and so is every look at Support.",
  },
  checklist: "Services",
  set: "Set",
  notSet: "Not set",
  services: {
    address: "Public address",
    database: "PostgreSQL server",
    files: "Object storage for files",
    mail: "Outgoing mail",
    paddle: "Payments",
    google: "Google sign-in",
    owner: "Owner",
    legal: "Details for the legal pages",
    secondFactor: "Second factor for admins",
  },
};
