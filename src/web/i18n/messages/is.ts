import type { Messages } from "./en.ts";
import * as access from "./is/access.ts";
import * as account from "./is/account.ts";
import * as attachments from "./is/attachments.ts";
import * as calendar from "./is/calendar.ts";
import * as data from "./is/data.ts";
import * as exercise from "./is/exercise.ts";
import * as food from "./is/food.ts";
import * as foodDiary from "./is/food-diary.ts";
import * as journal from "./is/journal.ts";
import * as mealPlan from "./is/meal-plan.ts";
import * as next from "./is/next.ts";
import * as planning from "./is/planning.ts";
import * as reminders from "./is/reminders.ts";
import * as shell from "./is/shell.ts";
import * as shopping from "./is/shopping.ts";
import * as todos from "./is/todos.ts";

export const messages: Messages = {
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
