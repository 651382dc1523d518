import * as access from "./en/access.ts";
import * as account from "./en/account.ts";
import * as attachments from "./en/attachments.ts";
import * as calendar from "./en/calendar.ts";
import * as data from "./en/data.ts";
import * as exercise from "./en/exercise.ts";
import * as food from "./en/food.ts";
import * as foodDiary from "./en/food-diary.ts";
import * as journal from "./en/journal.ts";
import * as mealPlan from "./en/meal-plan.ts";
import * as next from "./en/next.ts";
import * as planning from "./en/planning.ts";
import * as reminders from "./en/reminders.ts";
import * as shell from "./en/shell.ts";
import * as shopping from "./en/shopping.ts";
import * as todos from "./en/todos.ts";

/** Loaded at the start. What only other screens than Home say is in `en-screens.ts`. */
export const messages = {
  ...shell,
  ...access,
  ...account,
  ...attachments,
  ...journal,
  ...mealPlan,
  ...planning,
  ...todos,
  ...next,
  ...exercise,
  ...food,
  ...foodDiary,
  ...calendar,
  ...reminders,
  ...shopping,
  ...data,
};

export type Messages = typeof messages;
